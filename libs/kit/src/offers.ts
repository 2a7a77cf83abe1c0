// What a choice may be made from: a list, or a set that is too large to list.
import { counted, listed, QuickDice, range, spanOf, z, type Dice } from 'rollbook/engine';
import { isList, isObject, keyOf } from './json';
import { boundsOf, innerOf, isSeat, samplerOf, valuesOf } from './values';

/** A set that is checked and sampled. */
export interface WideOffer<Value> {
  /** What to choose, as in "a number from 1 to 900". */
  readonly words: string;
  has(value: unknown): boolean;
  sample(dice: Dice): Value;
  /** All of its values if they are few, and otherwise some. */
  some(): Value[];
}

export type Offer<Value = unknown> = readonly Value[] | WideOffer<Value>;

/** A list of up to this many is listed whole: a board of Go has 361 points. */
const MAX_LISTED = 400;
/** And a range or the subsets of a list, up to this many. */
const MAX_COUNTED = 101;
const SAMPLES = 16;
const MAX_NAMED = 14;

const isWide = (offer: Offer): offer is WideOffer<unknown> => !Array.isArray(offer);

/** A whole number from `low` to `high`, both included. */
export function between(low: number, high: number): Offer<number> {
  const size = high - low + 1;
  if (size <= 0) return [];
  return {
    words: `a number from ${low} to ${high}`,
    has: (value) => typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high,
    sample: (dice) => low + Math.floor(dice.fraction() * size),
    some: () =>
      size <= MAX_COUNTED
        ? range(size).map((step) => low + step)
        : range(SAMPLES).map((step) => low + Math.round((step * (size - 1)) / (SAMPLES - 1))),
  };
}

/** A list of `min` to `max` of these items, in any order. */
export function someOf<Item>(items: readonly Item[], min: number, max = min): Offer<Item[]> {
  const most = Math.min(max, items.length);
  if (min > most) return [];

  function sample(dice: Dice): Item[] {
    const taken = dice.shuffle(range(items.length)).slice(0, dice.between(min, most));
    return items.filter((_, index) => taken.includes(index));
  }

  function* subsets(size: number, from: number): Generator<Item[]> {
    if (size === 0) {
      yield [];
      return;
    }
    for (const [step, item] of items.slice(from, items.length - size + 1).entries()) {
      for (const rest of subsets(size - 1, from + step + 1)) yield [item, ...rest];
    }
  }

  return {
    words: `${spanOf(min, most)} of ${items.length > MAX_NAMED ? counted(items.length, 'item') : listed(items.map(shown))}`,
    has(value) {
      if (!isList(value) || value.length < min || value.length > most) return false;
      const left = items.map(keyOf);
      return value.map(keyOf).every((key) => left.includes(key) && left.splice(left.indexOf(key), 1));
    },
    sample,
    some() {
      const all: Item[][] = [];
      for (let size = min; size <= most; size++) {
        for (const subset of subsets(size, 0)) if (all.push(subset) > MAX_COUNTED) return samplesOf(sample);
      }
      return distinct(all);
    },
  };
}

/** All that a schema allows. The engine has checked an action against its schema already. */
export function offerOf(schema: z.ZodType): (seats: number) => Offer {
  const values = valuesOf(schema);
  if (values) return () => values;
  if (isSeat(schema)) return range;
  const [low, high] = schema instanceof z.ZodNumber && schema.format?.includes('int') ? boundsOf(schema) : [];
  const fits = (value: unknown) => schema.safeParse(value).success;
  const numbers = low != null && high != null ? listOf(between(low, high)).filter(fits) : [];
  const sampler = samplerOf(schema);
  const inner = innerOf(schema);
  const ofInner = inner instanceof z.ZodType ? offerOf(inner) : null;

  return (seats) => {
    const sample = (dice: Dice) => sampler(dice, seats);
    const some = () => {
      if (ofInner) return distinct([...listOf(ofInner(seats)), ...[null, undefined].filter(fits)]);
      return numbers.length > 0 ? numbers : samplesOf(sample).filter(fits);
    };
    const has = (value: unknown) => value == null || !ofInner || isOffered(ofInner(seats), value);
    if (low != null && high != null && high - low < MAX_COUNTED) return numbers;
    return { words: 'another value', has, some, sample: (dice) => [sample(dice)].find(fits) ?? some()[0] };
  };
}

export function isOffered(offer: Offer, value: unknown): boolean {
  if (isWide(offer)) return offer.has(value);
  if (!isObject(value)) return offer.includes(value);
  const key = keyOf(value);
  return offer.some((item) => keyOf(item) === key);
}

export const isEmpty = (offer: Offer) => !isWide(offer) && offer.length === 0;

export const sampleOf = (offer: Offer, dice: Dice) =>
  isWide(offer) ? offer.sample(dice) : offer[dice.between(0, offer.length - 1)];

/** Its values, each once, or some of them where they are many. */
export function listOf(offer: Offer): unknown[] {
  if (isWide(offer)) return offer.some();
  return offer.length > MAX_LISTED ? samplesOf((dice) => sampleOf(offer, dice)) : distinct(offer);
}

/** What a refusal advises. `allows` rules out what the choice's own condition would refuse. */
export function adviceOn(offer: Offer, allows: (value: unknown) => boolean): string {
  if (isWide(offer)) return `Choose ${offer.words}.`;
  const values = listOf(offer).filter(allows);
  if (values.length === 0) return 'There is none to choose now.';
  return `Choose from ${values.slice(0, MAX_NAMED).map(shown).join(', ')}${values.length > MAX_NAMED ? ' and more' : ''}.`;
}

const MAX_SHOWN = 40;

export function shown(value: unknown): string {
  const text = typeof value === 'string' && /^\w+$/.test(value) ? value : JSON.stringify(value ?? null);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Always the same ones, so that a list of legal actions is a function of the view. */
export function samplesOf<Value>(sample: (dice: Dice) => Value, count = SAMPLES): Value[] {
  const dice = new QuickDice(0);
  return distinct(range(count).map(() => sample(dice)));
}

function distinct<Value>(values: readonly Value[]): Value[] {
  return values.some(isObject)
    ? [...new Map(values.map((value) => [keyOf(value), value])).values()]
    : [...new Set(values)];
}
