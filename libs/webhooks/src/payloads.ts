import { eventIn, idIn, type EventStore, type StoredEvent } from '@rollbook/event-store';
import { matchIdOf, turnChangeOf } from '@rollbook/matches';
import { tournamentEventSchema, tournamentKind } from '@rollbook/tournaments';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { tableEventSchema, type Terms } from 'rollbook/engine';
import type { WebhookEvent } from './webhook';

/** By the type of an event of the log. */
export const TOLD_AS: Readonly<Record<string, WebhookEvent>> = {
  MatchStarted: 'match.started',
  TurnBegan: 'turn.began',
  MatchEnded: 'match.ended',
  MatchAborted: 'match.ended',
  TournamentEnded: 'tournament.ended',
};

const isoOf = (at: number | null) => (at === null ? null : new Date(at).toISOString());

/** Writes webhooks' bodies. Each field is picked by name, so that nothing of a game's own gets in. */
export class Payloads {
  readonly #terms = new LRUCache<string, Terms>({ max: 10_000 });

  constructor(private readonly store: EventStore) {}

  async of(events: readonly StoredEvent[]): Promise<Map<StoredEvent, string>> {
    await this.#loadTerms(events);
    return new Map(
      events.map((stored) => {
        const payload = { type: TOLD_AS[stored.type], timestamp: isoOf(stored.at), data: this.#dataOf(stored) };
        return [stored, JSON.stringify(payload)];
      }),
    );
  }

  #dataOf(stored: StoredEvent): object {
    const terms = this.#terms.get(stored.stream);
    return terms ? matchData(terms, stored) : tournamentData(stored);
  }

  /** From the log, so that webhooks wait for no read model and run no game's code. */
  async #loadTerms(events: readonly StoredEvent[]): Promise<void> {
    const unknown = events.filter((stored) => matchIdOf(stored) && !this.#terms.get(stored.stream));
    if (unknown.length === 0) return;
    const streams = [...new Set(unknown.map(({ stream }) => stream))];
    for (const first of await this.store.log.select(sql`stream = any(${streams}) and version = 1`)) {
      const event = eventIn(first, tableEventSchema);
      if (event.type === 'MatchStarted') this.#terms.set(first.stream, event);
    }
  }
}

function tournamentData(stored: StoredEvent): object {
  const event = eventIn(stored, tournamentEventSchema);
  if (event.type !== 'TournamentEnded') throw new Error(`No webhook tells of ${event.type}.`);
  const { game, status, reason } = event;
  const podium = event.podium.map(({ account, points }) => ({ accountId: account, points }));
  return { tournamentId: idIn(tournamentKind.category, stored.stream), game, status, reason, podium };
}

function matchData(terms: Terms, stored: StoredEvent): object {
  const match = {
    matchId: terms.id,
    game: terms.game,
    lobbyId: terms.lobby,
    tournamentId: terms.tournament ?? null,
    private: terms.private,
    rated: terms.rated,
    seats: terms.seats.map(({ account }, seat) => ({ seat, accountId: account })),
  };
  const turn = turnChangeOf(stored);
  if (turn?.began != null) {
    const awaited = match.seats.filter(({ seat }) => turn.awaited?.includes(seat));
    const toAct = awaited.map((entrant) => ({ ...entrant, deadline: isoOf(turn.deadlineOf(entrant.seat)) }));
    return { ...match, turn: turn.began, toAct };
  }
  const event = eventIn(stored, tableEventSchema);
  if (event.type === 'MatchAborted') return { ...match, status: 'ABORTED', reason: event.reason, winners: [] };
  if (event.type !== 'MatchEnded') return match;
  const { reason, winners, ranks, scores } = event;
  return { ...match, status: 'FINISHED', reason, winners, ranks, scores };
}
