import { itemAt, type Dice, type Refusal, type Seat } from 'rollbook/engine';
import type { Action, Player, State } from './checked';
import type { MoveTools, Says, Tools } from './definition';
import { copyOf, isObject, type Fields } from './json';
import type { PhaseRule, Rules } from './rules';
import { askedIn } from './seats';
import { viewOf } from './views';

/** Phases in a row in which nobody acts. */
const MAX_IDLE_PHASES = 1000;

export interface Circumstances {
  readonly dice: Dice;
  readonly now: number;
  readonly secondsLeft?: number;
}

const isRefusal = (result: unknown): result is Refusal => isObject(result) && result.accepted === false;

/** Plays moves and leads through the phases, by changing a copy of a state in place. */
export class Referee {
  /** What the rules have said. Null in a search, where nobody listens and no secret needs guarding. */
  readonly says: Says | null;
  /** Whether a `begin` or an `end` has run. */
  ranSteps = false;
  /** What a move's `do` has refused with. The state must then be thrown away. */
  refusal: Refusal | null = null;
  readonly #tools: Tools;
  readonly #secondsLeft: number | null;
  #again = false;
  #endsPhase = false;

  constructor(
    private readonly rules: Rules,
    private readonly state: State,
    { dice, now, secondsLeft }: Circumstances,
    imagined = false,
  ) {
    this.says = imagined ? null : [];
    this.#tools = { dice, now, say: this.#say };
    this.#secondsLeft = secondsLeft ?? null;
  }

  start(): void {
    this.rules.given.setup?.(this.state, this.#tools);
    if (!this.#begin(this.rules.firstPhase)) this.endPhase();
  }

  /** Plays or seals an action that has been judged. Once the queue is empty, `endPhase` is due. */
  move(seat: Seat, action: Action): void {
    const { flow } = this.state;
    const phase = this.rules.phaseOf(this.state);
    this.#again = this.#endsPhase = false;
    if (phase.order === 'sealed') flow.sealed[seat] = action;
    else this.#do(seat, action);
    this.#passTurn(phase, seat);
  }

  /** Goes on to the next phase in which somebody acts, unless the match ends first. */
  endPhase(): void {
    for (let idle = 0; idle < MAX_IDLE_PHASES; idle++) {
      const phase = this.rules.phaseOf(this.state);
      if (phase.order === 'sealed') this.#unseal();
      if (phase.end && this.#isOver()) return;
      this.ranSteps ||= phase.end !== undefined;
      const next = phase.end?.(this.state, this.#tools) ?? phase.next;
      const following = this.rules.phases.get(next);
      if (!following) throw new Error(`phases.${phase.name}.end gave ${JSON.stringify(next)}, which is no phase.`);
      if (((following.begin ?? following.who) && this.#isOver()) || this.#begin(next)) return;
    }
    throw new Error(`Nobody was to act in ${MAX_IDLE_PHASES} phases in a row, and there is no outcome.`);
  }

  #passTurn(phase: PhaseRule, seat: Seat): void {
    const { flow } = this.state;
    if (this.#endsPhase) flow.queue = [];
    if (this.#again || this.#endsPhase) return;
    const place = flow.queue.indexOf(seat);
    const rest = flow.queue.filter((_, index) => index !== place);
    const stillIn = phase.who && phase.order !== 'sealed' && rest.length > 0 ? this.#who(phase) : null;
    flow.queue = stillIn ? rest.filter((other) => stillIn.includes(other)) : rest;
    if (phase.order === 'turns' && flow.queue.length > 0) flow.turn++;
  }

  /** Gives false if the phase is over at once, since nobody acts in it. */
  #begin(name: string): boolean {
    const { flow, players } = this.state;
    flow.phase = name;
    flow.turn++;
    const phase = this.rules.phaseOf(this.state);
    this.ranSteps ||= phase.begin !== undefined;
    phase.begin?.(this.state, this.#tools);
    flow.queue = phase.order === 'turns' ? this.#who(phase) : [...new Set(this.#who(phase))];
    if (phase.order === 'sealed') flow.sealed = players.map(() => null);
    return flow.queue.length > 0 || this.#isOver();
  }

  #who(phase: PhaseRule): Seat[] {
    const { name, who } = phase;
    const seats = askedIn(phase, this.state);
    if (!who || !this.says || !this.rules.hides) return seats;
    if (String(askedIn(phase, viewOf(this.rules, this.state, 'spectator'))) === String(seats)) return seats;
    throw new Error(`phases.${name}.who gives a secret away. Ask everyone who might act, and give them a way to pass.`);
  }

  #unseal(): void {
    const { flow } = this.state;
    const { sealed } = flow;
    flow.sealed = [];
    sealed.forEach((action, seat) => {
      if (action) this.#do(seat, action);
    });
    if (this.refusal) throw new Error('A sealed move was refused once all were in. Refuse it in its `if`.');
  }

  #do(seat: Seat, action: Action): void {
    const { dice, now, say } = this.#tools;
    const me = itemAt(this.state.players, seat);
    const secondsLeft = this.#secondsLeft;
    const move = this.rules.moveNamed(action.type);
    const context: MoveTools<Player> & Fields = {
      seat,
      me,
      dice,
      now,
      say,
      secondsLeft,
      again: this.#goAgain,
      endPhase: this.#cutShort,
    };
    // An action is frozen, and in a search it may hold parts of another state.
    for (const { name } of move.choices) context[name] = copyOf(action[name]);
    const result = move.do?.(this.state, context);
    if (result instanceof Promise) {
      result.catch(() => undefined);
      throw new Error(`moves.${move.name}.do is async, but must do all its work at once.`);
    }
    if (isRefusal(result)) this.refusal = result;
  }

  #isOver(): boolean {
    return Boolean(this.rules.given.outcome(this.state));
  }

  readonly #goAgain = () => void (this.#again = true);
  readonly #cutShort = () => void (this.#endsPhase = true);

  readonly #say: Tools['say'] = (texts, ...values) => {
    const { says } = this;
    if (!says) return;
    if (typeof texts === 'string') throw new Error('say takes a template, as in say`${me} won.`');
    const pieces = texts.flatMap((text, index) => {
      const value: unknown = index < values.length ? values[index] : '';
      return [text, isObject(value) && typeof value.seat === 'number' ? value.seat : String(value)];
    });
    for (const piece of says.length > 0 ? [' ', ...pieces] : pieces) {
      const last = says.at(-1);
      if (typeof piece === 'string' && typeof last === 'string') says[says.length - 1] = last + piece;
      else if (piece !== '') says.push(piece);
    }
  };
}
