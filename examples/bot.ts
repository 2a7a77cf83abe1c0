// Joins a lobby of any game and plays at random: ROLLBOOK_TOKEN=... npx jiti bot.ts LOBBY_ID
import { randomInt } from 'node:crypto';
import { Act, createClient, GetMatch, JoinLobby, LobbyUpdated, MatchUpdated, SetReady } from 'rollbook/client';
import { RollbookError, type MatchFields } from 'rollbook/client';

const { ROLLBOOK_URL: url = 'http://127.0.0.1:4000', ROLLBOOK_TOKEN: token } = process.env;
const lobbyId = process.argv[2] ?? '';
const client = createClient({ url, token });

await client.request(JoinLobby, { lobbyId });
await client.request(SetReady, { lobbyId, ready: true });
const id = await new Promise<string>((resolve) => {
  client.subscribe(
    LobbyUpdated,
    { id: lobbyId },
    {
      next({ lobbyUpdated: { match } }) {
        if (match?.status === 'ACTIVE') resolve(match.id);
      },
    },
  );
});
const { match } = await client.request(GetMatch, { id });
client.subscribe(MatchUpdated, { id, after: match?.version }, { next: (data) => play(data.matchUpdated.match) });
if (match) play(match);

function play({ status, outcome, legalActions, version }: MatchFields): void {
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
