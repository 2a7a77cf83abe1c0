import { counted, sum, wordsOf } from 'rollbook/engine';
import { crawler, type CrawlerSeenEvent, type CrawlerView } from '../rules';
import type { Told } from './use-monsters-turn';

/** The events worth telling: `text` for the log, and `gist` for the two lines under the room. */
export function storyOf(events: readonly Told[], { player }: CrawlerView) {
  const name = wordsOf(player.class);
  return events.filter(isNotable).map(({ version, event }) => {
    const text = crawler.describe(event, () => name);
    return { version, text, gist: damageIn(event, name) ?? text };
  });
}

/** Steps are left out, since there are so many of them. */
function isNotable({ event }: Told): boolean {
  return event.type === 'TurnEnded' ? event.moves.some(({ hits }) => hits.length > 0) : event.type !== 'Stepped';
}

/** A short form of the monsters' turn, whose full sentence is too long for two lines. */
function damageIn(event: CrawlerSeenEvent, name: string): string | null {
  if (event.type !== 'TurnEnded') return null;
  const [first, ...more] = event.moves.filter(({ hits }) => hits.length > 0);
  const attackers = more.length > 0 ? counted(more.length + 1, 'monster') : `the ${first?.kind.toLowerCase() ?? ''}`;
  return `${name} took ${sum(event.moves.flatMap(({ hits }) => hits))} damage from ${attackers}.`;
}
