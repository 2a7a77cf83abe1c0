import { refused } from '@rollbook/api';
import type { Sql } from '@rollbook/event-store';
import { matchTables } from './matches.projection';

const MAX_ACTIVE_MATCHES = 500;

/** It does not wait for the read model, so that play never depends on one; a burst can overshoot by a little. */
export async function demandRoomForMatch(db: Sql, account: string): Promise<void> {
  const beyond = await matchTables(db)
    .selectFrom('match_seats')
    .innerJoin('matches', 'matches.position', 'match_seats.position')
    .select('id')
    .where('account', '=', account)
    .where('status', '=', 'ACTIVE')
    .offset(MAX_ACTIVE_MATCHES - 1)
    .limit(1)
    .execute();
  if (beyond.length > 0)
    throw refused('TOO_MANY_MATCHES', `You are in ${MAX_ACTIVE_MATCHES} matches. Finish one first.`);
}
