// A checked definition, with each name looked up and each default filled in.
import { itemAt, range, z, type Seat, type Teams } from 'rollbook/engine';
import {
  isTypeName,
  type AnyChoice,
  type Checked,
  type Condition,
  type Player,
  type State,
  type TypeName,
} from './checked';
import { offerOf, type Offer } from './offers';
import { SecretPart } from './secret-parts';
import { samplerOf, type Sampler } from './values';

export interface Part {
  readonly name: string;
  /** Of its value in the state. */
  readonly schema: z.ZodType;
  /** Of its value, or of one item of a hand or a pile. */
  readonly sample: Sampler;
  readonly secret: SecretPart | null;
  readonly isList: boolean;
  readonly shownIf: Condition | undefined;
}

export interface ChoiceRule extends AnyChoice {
  readonly name: string;
  readonly optional: boolean;
  readonly all: (seats: number) => Offer;
}

export type MoveRule = Omit<Checked['moves'][TypeName], 'choose'> & {
  readonly name: TypeName;
  readonly open: boolean;
  readonly choices: readonly ChoiceRule[];
};

export type PhaseRule = Omit<Checked['phases'][string], 'moves'> & {
  readonly name: string;
  readonly moves: readonly MoveRule[];
  readonly next: string;
};

export class Rules {
  readonly shared: readonly Part[];
  readonly own: readonly Part[];
  readonly moves: ReadonlyMap<string, MoveRule>;
  readonly phases: ReadonlyMap<string, PhaseRule>;
  readonly firstPhase: string;
  readonly hasOptions: boolean;
  readonly seals: boolean;
  /** Whether any part or move is ever hidden from anyone. */
  readonly hides: boolean;

  constructor(readonly given: Checked) {
    this.shared = this.#partsOf('state');
    this.own = this.#partsOf('player');
    const secrets = [...this.shared, ...this.own].filter(({ secret }) => secret).map(({ name }) => name);
    for (const name of Object.keys(given.show)) {
      const count = secrets.filter((secret) => secret === name).length;
      demand(count > 0, `show.${name} names no secret part of state or player.`);
      demand(count === 1, `show.${name} names a part of both state and player.`);
    }
    this.hasOptions = Object.keys(given.options).length > 0;
    this.seals = Object.values(given.phases).some(({ order }) => order === 'sealed');
    this.hides = this.seals || secrets.length > 0;
    this.moves = this.#movesOf();
    this.phases = this.#phasesOf();
    this.firstPhase = itemAt([...this.phases.keys()], 0);
  }

  phaseOf({ flow }: State): PhaseRule {
    const phase = this.phases.get(flow.phase);
    if (!phase) throw new Error(`There is no phase called ${JSON.stringify(flow.phase)}.`);
    return phase;
  }

  moveNamed(type: string): MoveRule {
    const move = this.moves.get(type);
    if (!move) throw new Error(`There is no move called ${JSON.stringify(type)}.`);
    return move;
  }

  teamsOf(seats: number, options: unknown): Teams | null {
    const { teams } = this.given;
    if (typeof teams !== 'number') return teams?.(seats, options ?? {}) ?? null;
    return range(Math.min(teams, seats)).map((team) => range(seats).filter((seat) => seat % teams === team));
  }

  #partsOf(group: 'state' | 'player'): Part[] {
    const { show, teams, seats } = this.given;
    const sameTeam: Condition = ({ players, options }, { viewer, owner }) =>
      (this.teamsOf(players.length, options) ?? []).some((team) =>
        [viewer, owner].every((one) => one && team.includes(one.seat)),
      );

    return Object.entries(this.given[group]).map(([name, given]) => {
      const secret = given instanceof SecretPart ? given : null;
      const item = given instanceof SecretPart ? given.schema : given;
      const isList = secret !== null && secret.kind !== 'secret';
      const shown = Object.hasOwn(show, name) ? show[name] : undefined;
      demand(shown !== 'team' || group === 'player', `show.${name} is "team", but the part is no player's.`);
      demand(shown !== 'team' || teams !== undefined, `show.${name} is "team", but the game has no teams.`);
      const part = {
        name,
        schema: isList ? z.array(item) : item,
        sample: samplerOf(item),
        secret,
        isList,
        shownIf: shown === 'team' ? sameTeam : shown,
      };
      const first = firstValueOf(part, seats.min);
      demand(first !== undefined, `${group}.${name} cannot be optional. Make it nullable.`);
      demand(part.schema.safeParse(first).success, `${group}.${name} needs a value to start with. Give it a default.`);
      return part;
    });
  }

  #movesOf(): Map<string, MoveRule> {
    const given = Object.entries(this.given.moves).flatMap(([name, move]) =>
      isTypeName(name) ? { name, ...move } : [],
    );
    const moves = given.map(({ choose, ...move }) => ({
      ...move,
      open: move.open ?? !this.hides,
      choices: Object.entries(choose).map(([name, choice]) => ({
        ...choice,
        name,
        optional: choice.of.safeParse(undefined).success,
        all: offerOf(choice.of),
      })),
    }));
    for (const { name, event } of moves) {
      const first = moves.find((move) => move.event === event)?.name;
      demand(first === name, `moves.${name}.event is "${event}", as that of ${first ?? ''} is.`);
    }
    return new Map(moves.map((move) => [move.name, move]));
  }

  #phasesOf(): Map<string, PhaseRule> {
    const names = Object.keys(this.given.phases);
    const phases = Object.entries(this.given.phases).map(([name, phase], index) => {
      const moves = phase.moves ?? [...this.moves.keys()];
      for (const move of moves) demand(this.moves.has(move), `phases.${name}.moves has "${move}", which is no move.`);
      demand(moves.includes(phase.timeUp ?? itemAt(moves, 0)), `phases.${name}.timeUp names no move of that phase.`);
      const next = itemAt(names, (index + 1) % names.length);
      return { ...phase, name, next, moves: moves.map((move) => this.moveNamed(move)) };
    });
    for (const [name, move] of this.moves) {
      demand(
        phases.some(({ moves }) => moves.includes(move)),
        `moves.${name} is in no phase.`,
      );
    }
    return new Map(phases.map((phase) => [phase.name, phase]));
  }
}

export function firstValueOf({ isList, sample }: Part, seats: number): unknown {
  return isList ? [] : sample(null, seats);
}

export const actorOf = ({ players }: State, seat: Seat): { seat: Seat; me: Player } => ({
  seat,
  me: itemAt(players, seat),
});

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}
