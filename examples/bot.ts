// Joins a lobby of any game and plays at random: ROLLBOOK_TOKEN=... npx jiti bot.ts LOBBY_ID
import { randomInt } from 'node:crypto';
import { Act, createClient, JoinLobby, LobbyUpdated, MatchUpdated, RollbookError, SetReady } from 'rollbook/client';
import type { LobbyFields, MatchFields } from 'rollbook/client';

const { ROLLBOOK_URL: url = 'http://127.0.0.1:4000', ROLLBOOK_TOKEN: token } = process.env;
const lobbyId = process.argv[2] ?? '';
const client = createClient({ url, token });

await client.request(JoinLobby, { lobbyId });
const stopWaiting = client.subscribe(LobbyUpdated, { id: lobbyId }, { next: (data) => sitDown(data.lobbyUpdated) });
await client.request(SetReady, { lobbyId, ready: true });

function sitDown({ match }: LobbyFields): void {
  if (match?.status !== 'ACTIVE') return;
  stopWaiting();
  client.subscribe(MatchUpdated, { id: match.id, after: 0 }, { next: (data) => play(data.matchUpdated.match) });
}

function play({ id, status, outcome, legalActions, version }: MatchFields): void {
  if (status !== 'ACTIVE') {
    console.log(`The match is over: ${outcome?.reason ?? status}`);
    client.close();
  } else if (legalActions.length > 0) {
    const action = legalActions[randomInt(legalActions.length)];
    client.request(Act, { matchId: id, action, expectedVersion: version }).catch((error: unknown) => {
      // The match has moved on or ended, and its next update says how.
      if (!(error instanceof RollbookError && ['CONFLICT', 'DISCONNECTED'].includes(error.code))) throw error;
    });
  }
}
