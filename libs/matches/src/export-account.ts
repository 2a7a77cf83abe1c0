import { PagedRows } from '@rollbook/api';
import type { EventStore } from '@rollbook/event-store';
import { matchesProjection, matchTables } from './matches.projection';

/** Only a list: the moves are in each match's record, which is handed out once it holds no one's secret. */
export async function exportAccount(store: EventStore, account: string) {
  const matches = matchTables(await store.read(matchesProjection))
    .selectFrom('match_seats')
    .innerJoin('matches', 'matches.position', 'match_seats.position')
    .select(['match_seats.position', 'id', 'game', 'seat', 'status', 'outcome', 'started_at', 'ended_at'])
    .where('account', '=', account);
  return { matches: new PagedRows(matches, 'position') };
}
