import { refused } from '@rollbook/api';
import type { Sql } from '@rollbook/event-store';
import { demandRoomForMatch } from '@rollbook/matches';
import { lobbyTables } from './lobbies.projection';

const MAX_WAITING_LOBBIES = 50;

/** For an account that is about to take a seat. As with matches, a burst can overshoot by a little. */
export async function demandRoomForLobby(db: Sql, account: string): Promise<void> {
  const beyond = await lobbyTables(db)
    .selectFrom('lobby_seats')
    .innerJoin('lobbies', 'lobbies.id', 'lobby_seats.lobby')
    .select('id')
    .where('account', '=', account)
    .where('status', '=', 'OPEN')
    .where('started', '=', false)
    .offset(MAX_WAITING_LOBBIES - 1)
    .limit(1)
    .execute();
  if (beyond.length > 0)
    throw refused('TOO_MANY_LOBBIES', `You are waiting in ${MAX_WAITING_LOBBIES} lobbies. Leave one first.`);
  await demandRoomForMatch(db, account);
}
