import { conquest } from '@rollbook/conquest';
import { evolveMatch, localSecret, range, type Entry, type Match } from 'rollbook/engine';
import { THE_SERVER, type Unit } from '@rollbook/event-store';
import { codeFor, Games, MatchCommands, Matches, Secrets } from '@rollbook/matches';
import type { Server } from '@rollbook/server';
import { sql } from 'kysely';

export interface Played {
  readonly match: Match;
  readonly entries: readonly Entry[];
}

const EVENTS_IN_AN_APPEND = 50;

/** Appends a match that was played in memory, through the server's own store, which takes snapshots as it would in play. */
export async function storeMatch({ app, store }: Server, local: Played, sender = THE_SERVER): Promise<void> {
  const matches = app.get(Matches);
  const { id, commitment } = local.match.terms;
  // A local match is named after its seed.
  await sql`insert into match_secrets values (${commitment}, ${localSecret(id)})`.execute(store.sql);
  const games = app.get(Games);
  const game = games.named(local.match.terms.game);
  for (let stored = 0; stored < local.entries.length; stored += EVENTS_IN_AN_APPEND) {
    const entries = local.entries.slice(stored, stored + EVENTS_IN_AN_APPEND);
    await matches.change(sender, id, null, (stream) => {
      for (const entry of entries) {
        const match = evolveMatch(game, stream.state, entry);
        games.bind(match, codeFor(game));
        stream.addFolded([entry], match);
      }
    });
  }
  await store.snapshots.settled();
}

/** Starts a match between `player0` and `player1`, with no lobby. */
export async function startConquest({ app }: Server, unit: Unit, turnSeconds: number): Promise<void> {
  const terms = {
    options: conquest.schemas.options.parse({}),
    seats: range(2).map((seat) => ({ account: `player${seat}`, host: seat === 0, seniority: seat })),
    commitment: await app.get(Secrets).draw(),
    entropy: [],
    turnSeconds,
    onAbandon: 'BOT' as const,
    lobby: null,
    private: false,
    rated: false,
    daily: null,
  };
  await app.get(MatchCommands).start(unit, conquest, terms);
}
