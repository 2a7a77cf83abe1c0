import { publicDice, range } from 'rollbook/engine';

const count = Number(process.env.ROLLBOOK_TEST_SEEDS ?? 10);
if (!Number.isInteger(count) || count < 1) throw new Error('ROLLBOOK_TEST_SEEDS must be a whole number from 1.');

/** The dice of one world for each seed. */
export const WORLDS = range(count).map((seed) => publicDice('world', seed));

/** A plain flood fill, which shares no code with the path-finding under test. */
export function flood(start, nextTo) {
  const reached = new Set([start]);
  for (const place of reached) for (const next of nextTo(place)) reached.add(next);
  return reached;
}
