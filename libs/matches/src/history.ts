import type { Match } from 'rollbook/engine';
import type { Pace } from '@rollbook/event-store';
import type { Matches } from './matches';

/** Other callers are served between pages. */
const PAGE = 250;

/** At most `most` of a match's entries after a version, read at a caller's pace. */
export async function* pagesOf(matches: Matches, match: Match, pace: Pace, after = 0, most = Infinity) {
  const end = Math.min(after + most, match.version);
  for (let from = after; from < end; from += PAGE) {
    yield await pace.read(async (count) => {
      const entries = await matches.entries(match, from, Math.min(PAGE, end - from));
      count(entries.length);
      return entries;
    });
  }
}

/** A match as it was just after a version, folded at a caller's pace. */
export function matchAt(matches: Matches, id: string, pace: Pace, version: number) {
  return pace.read((count) => matches.loadAt(id, version, count));
}
