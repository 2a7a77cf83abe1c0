import { Injectable } from '@nestjs/common';
import { EventStore, type StoredEvent } from '@rollbook/event-store';
import { matchIdOf, TURN_EVENTS } from '@rollbook/matches';
import { sql } from 'kysely';
import type { Changes } from '../changes';
import { MatchTerms } from '../match-terms';
import { MatchNews } from './match-news';

const OF_TURNS = new Set<string>(TURN_EVENTS);
const IN_MID_TURN = new Set(['WaitingChanged', 'DeadlineExtended']);

/** Turns, and the start and the end of each match of several seats. */
@Injectable()
export class MatchCauses {
  constructor(
    private readonly store: EventStore,
    private readonly terms: MatchTerms,
  ) {}

  async note(events: readonly StoredEvent[], changes: Changes): Promise<void> {
    const matches = await this.#matchesIn(events, changes);
    const theirs = events.filter(({ stream }) => matches.has(stream));
    for (const stored of await this.#turnsSoFar(theirs)) matches.get(stored.stream)?.recall(stored);
    for (const stored of theirs) matches.get(stored.stream)?.take(stored);
  }

  /** By stream. */
  async #matchesIn(events: readonly StoredEvent[], changes: Changes): Promise<Map<string, MatchNews>> {
    const matches = new Map<string, MatchNews>();
    const oneOfEach = new Map(events.map((stored) => [stored.stream, stored]));
    await Promise.all(
      [...oneOfEach].map(async ([stream, stored]) => {
        const id = matchIdOf(stored);
        const terms = id === null ? null : await this.terms.of(id);
        if (terms && terms.seats.length > 1) matches.set(stream, new MatchNews(terms, changes));
      }),
    );
    return matches;
  }

  /** For the matches that these events take up in mid-turn: the earlier events of that turn, which hold its deadline. */
  async #turnsSoFar(events: readonly StoredEvent[]): Promise<StoredEvent[]> {
    const firsts = new Map<string, StoredEvent>();
    for (const stored of events) {
      if (OF_TURNS.has(stored.type) && !firsts.has(stored.stream)) firsts.set(stored.stream, stored);
    }
    const wanted = [...firsts.values()].filter(({ type }) => IN_MID_TURN.has(type));
    if (wanted.length === 0) return [];
    const [streams, versions] = [wanted.map(({ stream }) => stream), wanted.map(({ version }) => version)];
    return this.store.log.select(sql`position = any(array(
      select e.position from unnest(${streams}::text[], ${versions}::bigint[]) now(stream, version), lateral (
        select version from events where stream = now.stream and version < now.version and type = 'TurnBegan'
        order by version desc limit 1
      ) began, events e
      where e.stream = now.stream and e.version >= began.version and e.version < now.version
        and e.type = any(${TURN_EVENTS})
    )) order by position`);
  }
}
