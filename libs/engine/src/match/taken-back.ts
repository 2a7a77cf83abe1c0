import { tableEventUnion } from './events';

/**
 * The versions of the game's events that a takeback among these events has made void. `data` is an event with its type,
 * as the API gives it. The table's own are told by their shape, since a game may use the same names.
 */
export function takenBackIn(events: readonly { readonly version: number; readonly data?: unknown }[]): Set<number> {
  const ofTheTable = (data: unknown) => tableEventUnion.safeParse(data).data;
  return new Set(
    events.flatMap(({ version: end, data }) => {
      const event = typeof data === 'object' && data !== null && 'to' in data ? ofTheTable(data) : undefined;
      if (event?.type !== 'ActionsTakenBack') return [];
      const between = events.filter(({ version }) => version > event.to && version < end);
      return between.flatMap((each) => (ofTheTable(each.data) ? [] : each.version));
    }),
  );
}
