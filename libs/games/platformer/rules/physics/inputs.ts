import { range, sum } from 'rollbook/engine';
import { z } from 'zod';
import { keySchema, KEYS, type Key } from '../content/vocabulary';

// The schema's bounds only keep parsing cheap. They are far above the rules' own, which refuse with a reason.
const MAX_TICKS = 1_000_000;
const MAX_INPUTS = 1_000;

const inputSchema = z
  .strictObject({
    keys: z.array(keySchema).max(KEYS.length).describe('The keys that were held; none for standing by.'),
    ticks: z.int().min(1).max(MAX_TICKS).describe('For how many ticks they were held.'),
  })
  .meta({ title: 'Hold', description: 'Some keys, held for some ticks.' });

export const inputsSchema = z.array(inputSchema).min(1).max(MAX_INPUTS);

export type Input = z.infer<typeof inputSchema>;

export function ticksIn(inputs: readonly Input[]): number {
  return sum(inputs.map(({ ticks }) => ticks));
}

/** The keys that are held on each tick. */
export function keysByTick(inputs: readonly Input[]): Key[][] {
  return inputs.flatMap(({ keys, ticks }) => range(ticks).map(() => keys));
}

/** The same ticks in the fewest inputs, with each input's keys once and in one order. */
export function compacted(inputs: readonly Input[]): Input[] {
  const runs: Input[] = [];
  for (const input of inputs) {
    const keys = KEYS.filter((key) => input.keys.includes(key));
    const last = runs.at(-1);
    if (last && sameKeys(last.keys, keys)) last.ticks += input.ticks;
    else runs.push({ keys, ticks: input.ticks });
  }
  return runs;
}

function sameKeys(one: readonly Key[], other: readonly Key[]): boolean {
  return one.length === other.length && one.every((key, index) => key === other[index]);
}

/** The first `ticks` ticks, and the rest. */
export function splitInputs(inputs: readonly Input[], ticks: number): [head: Input[], rest: Input[]] {
  const head: Input[] = [];
  const rest: Input[] = [];
  let wanted = ticks;
  for (const input of inputs) {
    const taken = Math.min(input.ticks, wanted);
    wanted -= taken;
    if (taken > 0) head.push({ keys: input.keys, ticks: taken });
    if (taken < input.ticks) rest.push({ keys: input.keys, ticks: input.ticks - taken });
  }
  return [head, rest];
}
