import type { Seeker } from './queue';

const FIRST_REACH = 100;
const REACH_PER_STEP = 50;
const STEP_MS = 5000;
const ANYONE_AFTER_MS = 120_000;
/** How often a queue with too few players for a match is reviewed, which then only removes absent ones. */
const QUIET_REVIEW_MS = 60_000;

export const BOTS_AFTER_MS = 30_000;
export const MAX_WAIT_MS = 30 * 60_000;

/** The difference in rating that a player accepts after waiting so long. */
export function reachOf({ since }: Pick<Seeker, 'since'>, now: number): number {
  const waited = Math.max(0, now - since);
  return waited >= ANYONE_AFTER_MS ? Infinity : FIRST_REACH + REACH_PER_STEP * Math.floor(waited / STEP_MS);
}

const gapBetween = (one: Seeker, other: Seeker) => Math.abs(one.rating - other.rating);

/** Whether two ratings are close enough. The longer wait sets the range, or an outlier would never meet a newcomer. */
function suit(one: Seeker, other: Seeker, now: number): boolean {
  return one.seats === other.seats && gapBetween(one, other) <= Math.max(reachOf(one, now), reachOf(other, now));
}

/** The groups that can start a match now. Whoever has waited longest chooses first, and takes the nearest ratings. */
export function tablesAmong(
  seekers: readonly Seeker[],
  now: number,
  keptApart: (one: string, other: string) => boolean = () => false,
): Seeker[][] {
  const mayMeet = (one: Seeker, other: Seeker) => suit(one, other, now) && !keptApart(one.account, other.account);
  const free = new Set(seekers);
  const tables: Seeker[][] = [];
  for (const first of seekers) {
    if (!free.has(first)) continue;
    const table = [first];
    const near = [...free].filter((other) => other !== first && mayMeet(first, other));
    for (const other of near.sort((one, two) => gapBetween(first, one) - gapBetween(first, two))) {
      if (table.length < first.seats && table.every((seated) => mayMeet(seated, other))) table.push(other);
    }
    if (table.length < first.seats) continue;
    for (const seated of table) free.delete(seated);
    tables.push(table);
  }
  return tables;
}

/** When the passing of time may next change the pairing. Null for an empty queue. */
export function nextReviewAt(seekers: readonly Seeker[], now: number): number | null {
  if (seekers.length === 0) return null;
  const enough = [...new Set(seekers.map(({ seats }) => seats))].some(
    (size) => seekers.filter(({ seats }) => seats === size).length >= size,
  );
  const offers = seekers.map(({ since }) => since + BOTS_AFTER_MS).filter((at) => at > now);
  return Math.min(now + (enough ? STEP_MS : QUIET_REVIEW_MS), ...offers);
}
