import type { LoggedEvent } from './replay-source';

/**
 * The takebacks after a version that may reach back past it. None goes back past dice, so the search ends at the first
 * page that shows some. `pageAround` gives the page that holds a version.
 */
export async function takebacksAfter(
  version: number,
  length: number,
  pageAround: (version: number) => Promise<readonly LoggedEvent[]>,
): Promise<LoggedEvent[]> {
  const takebacks: LoggedEvent[] = [];
  for (let read = version; read < length;) {
    const later = (await pageAround(read + 1)).filter((event) => event.version > read);
    takebacks.push(...later.filter(({ type }) => type === 'ActionsTakenBack'));
    if (later.some(({ cause }) => cause?.rolls?.length)) break;
    read = later.at(-1)?.version ?? length;
  }
  return takebacks;
}
