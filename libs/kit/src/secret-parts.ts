import type { z } from 'rollbook/engine';

/** All that hidden items are dealt from, such as a deck. A bot takes out what it sees, and guesses from the rest. */
export type Bag<Item> = readonly Item[] | ((seats: number) => readonly Item[]);

/** A part of the state that not everyone sees. `Seen` is its type in a view. */
export class SecretPart<Value = unknown, Seen = unknown> {
  declare readonly types: { value: Value; seen: Seen };

  constructor(
    readonly kind: 'secret' | 'hand' | 'pile',
    /** Of the part, or of each item of a hand or a pile. */
    readonly schema: z.ZodType,
    readonly bag: Bag<unknown> | undefined,
  ) {}
}

/** A value that only its owner sees, and nobody if it is no player's. All others get null. */
export function secret<Value>(schema: z.ZodType<Value>, bag?: Bag<NoInfer<Value>>): SecretPart<Value, Value | null> {
  return new SecretPart('secret', schema, bag);
}

/** A list that only its owner sees. All others get a null for each item, and so its size. */
export function hand<Item>(item: z.ZodType<Item>, bag?: Bag<NoInfer<Item>>): SecretPart<Item[], (Item | null)[]> {
  return new SecretPart('hand', item, bag);
}

/** A list that nobody sees, not even its owner. All get a null for each item, and so its size. */
export function pile<Item>(item: z.ZodType<Item>, bag?: Bag<NoInfer<Item>>): SecretPart<Item[], (Item | null)[]> {
  return new SecretPart('pile', item, bag);
}
