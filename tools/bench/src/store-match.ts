import { localSecret, type Entry, type Match } from 'rollbook/engine';
import { THE_SERVER } from '@rollbook/event-store';
import { Matches } from '@rollbook/matches';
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
  for (let stored = 0; stored < local.entries.length; stored += EVENTS_IN_AN_APPEND) {
    const entries = local.entries.slice(stored, stored + EVENTS_IN_AN_APPEND);
    await matches.change(sender, id, null, (stream) => stream.add(...entries));
  }
  await store.snapshots.settled();
}
