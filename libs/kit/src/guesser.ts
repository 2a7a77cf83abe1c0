import { itemAt, z, type Dice, type Seat, type Viewer } from 'rollbook/engine';
import type { State } from './checked';
import { isOpen, randomAction } from './choices';
import { copyOf, isList, isObject, keyOf } from './json';
import type { Part, Rules } from './rules';
import { askedIn } from './seats';
import { innerOf } from './values';
import { sees } from './views';

type Schema = z.core.$ZodType;

/** A place in a view where something may be hidden. */
interface Gap {
  readonly part: Part;
  readonly owner: Seat | null;
  readonly index: number;
  /** Whether the null that stands there could also be its value. */
  readonly mayBeNull: boolean;
  /** The items of its bag that the viewer has not seen. */
  readonly unseen: unknown[] | undefined;
}

/** A guess that would have shown the viewer something is made again, this many times at most. */
const MAX_TRIES = 20;

/** Makes states that fit a view. It is given nothing else, so it cannot know what is really hidden. */
export class Guesser {
  readonly #gaps: Gap[] = [];
  readonly #sealedBy: Seat[];

  constructor(
    private readonly rules: Rules,
    private readonly view: State,
    private readonly viewer: Viewer,
  ) {
    const unseen = unseenIn(rules, view);
    for (const { part, owner, value } of partsIn(rules, view)) {
      const { secret } = part;
      if (!secret || viewer === 'everything' || (owner === viewer && secret.kind !== 'pile')) continue;
      const known = {
        part,
        owner,
        mayBeNull: secret.schema.safeParse(null).success,
        unseen: find(unseen, secret.schema),
      };
      (part.isList && isList(value) ? value : [value]).forEach((item, index) => {
        if (item === null) this.#gaps.push({ index, ...known });
      });
    }
    const phase = rules.phaseOf(view);
    const asked = view.flow.sealed.length > 0 ? askedIn(phase, view) : [];
    this.#sealedBy = asked.filter((seat) => !view.flow.queue.includes(seat) && !view.flow.sealed[seat]);
  }

  /** False where the view is the whole state. */
  get guesses(): boolean {
    return this.#gaps.length + this.#sealedBy.length > 0;
  }

  guess(dice: Dice): State {
    const state = copyOf(this.view);
    for (let tries = 0; tries < MAX_TRIES; tries++) if (this.#fill(state, dice)) break;
    for (const seat of this.#sealedBy) {
      const moves = this.rules.phaseOf(state).moves.filter((move) => isOpen(move, state, seat));
      state.flow.sealed[seat] = moves.length > 0 ? randomAction(dice.pick(moves), state, seat, dice) : null;
    }
    return state;
  }

  /** Gives false if the viewer would see one of the guesses. */
  #fill(state: State, dice: Dice): boolean {
    const bags = new Map<unknown[], unknown[]>();
    for (const gap of this.#gaps) {
      const { unseen, part } = gap;
      if (unseen && !bags.has(unseen)) bags.set(unseen, dice.shuffle(unseen));
      const dealt = unseen && bags.get(unseen)?.pop();
      put(state, gap, dealt === undefined ? part.sample(dice, state.players.length) : copyOf(dealt));
    }
    return this.#gaps.every((gap) => {
      const owner = gap.owner === null ? null : itemAt(state.players, gap.owner);
      if (!sees(state, this.viewer, gap.part, owner, gap.index)) return true;
      if (gap.mayBeNull) put(state, gap, null);
      return gap.mayBeNull;
    });
  }
}

function put(state: State, { part, owner, index }: Gap, value: unknown): void {
  const holder = owner === null ? state : itemAt(state.players, owner);
  const list = holder[part.name];
  if (part.isList && isList(list)) list[index] = value;
  else holder[part.name] = value;
}

function partsIn(rules: Rules, view: State) {
  return [
    ...rules.shared.map((part) => ({ part, owner: null, value: view[part.name] })),
    ...view.players.flatMap((player) =>
      rules.own.map((part) => ({ part, owner: player.seat, value: player[part.name] })),
    ),
  ];
}

/** By the schema of a bag's items: those that stand nowhere in the view. */
function unseenIn(rules: Rules, view: State): Map<Schema, unknown[]> {
  const bags = new Map<Schema, unknown[]>();
  for (const { secret } of [...rules.shared, ...rules.own]) {
    const items = typeof secret?.bag === 'function' ? secret.bag(view.players.length) : secret?.bag;
    if (secret && items) bags.set(secret.schema, [...items]);
  }

  function takeOut(schema: Schema | undefined, value: unknown): void {
    if (!schema || value == null) return;
    const bag = find(bags, schema);
    if (bag) {
      const key = isObject(value) ? keyOf(value) : null;
      const place = key === null ? bag.indexOf(value) : bag.findIndex((item) => keyOf(item) === key);
      if (place >= 0) bag.splice(place, 1);
    } else if (schema instanceof z.ZodUnion) {
      takeOut(
        schema.options.find((option) => z.safeParse(option, value).success),
        value,
      );
    } else if (innerOf(schema)) takeOut(innerOf(schema) ?? undefined, value);
    else if (isObject(value)) for (const key in value) takeOut(childOf(schema, key), value[key]);
  }

  if (bags.size > 0) for (const { part, value } of partsIn(rules, view)) takeOut(part.schema, value);
  return bags;
}

function childOf(schema: Schema, key: string): Schema | undefined {
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(key)];
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return schema instanceof z.core.$ZodObject ? schema._zod.def.shape[key] : undefined;
}

/** `.describe()` makes a copy of a schema, which knows its parent. */
function find<Value>(bySchema: Map<Schema, Value>, schema: Schema | undefined): Value | undefined {
  return schema && (bySchema.get(schema) ?? find(bySchema, schema._zod.parent));
}
