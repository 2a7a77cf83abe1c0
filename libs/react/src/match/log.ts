import { tableEventUnion, takenBackIn, type Tagged } from 'rollbook/engine';
import type { LogEntry } from '../screen/match';

/** By its shape, since a game may give an event of its own the name of one of the table's. */
function isGamesOwn(data: unknown): data is Tagged {
  return typeof data === 'object' && data !== null && 'type' in data && !tableEventUnion.safeParse(data).success;
}

/** The game's own among a match's events, apart from those that were taken back. Those after `openedAt` are live. */
export function logOf(
  events: readonly { version: number; text: string; data: unknown }[],
  openedAt = Infinity,
): LogEntry[] {
  const takenBack = takenBackIn(events);
  return events.flatMap(({ version, text, data }) =>
    isGamesOwn(data) && !takenBack.has(version) ? { version, text, event: data, live: version > openedAt } : [],
  );
}
