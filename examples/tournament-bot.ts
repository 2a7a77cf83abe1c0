// Enters a tournament of any game and plays it through, at random:
// ROLLBOOK_TOKEN=... npx jiti tournament-bot.ts TOURNAMENT_ID [PASSWORD]
import { randomInt } from 'node:crypto';
import { Act, createClient, MatchUpdated, RollbookError, type Document, type MatchFields } from 'rollbook/client';

interface Placing {
  rank: number;
  points: number;
  matchId: string | null;
  tournament: { status: string };
}

const Join = `mutation ($id: ID!, $password: String, $commandId: ID) {
  joinTournament(tournamentId: $id, password: $password, commandId: $commandId) { id }
}`;
const Follow: Document<{ placingUpdated: Placing | null }, { id: string }> = `subscription ($id: ID!) {
  placingUpdated(tournamentId: $id) { rank points matchId tournament { status } }
}`;

const { ROLLBOOK_URL: url = 'http://127.0.0.1:4000', ROLLBOOK_TOKEN: token } = process.env;
const [id = '', password] = process.argv.slice(2);
const client = createClient({ url, token });
let table: { matchId: string; leave: () => void } | undefined;

await client.request(Join, { id, password });
client.subscribe(Follow, { id }, { next: ({ placingUpdated }) => placingUpdated && follow(placingUpdated) });

function follow({ rank, points, matchId, tournament: { status } }: Placing): void {
  if (matchId === null) {
    if (status !== 'FINISHED' && status !== 'CANCELLED') return;
    console.log(status === 'FINISHED' ? `Finished in place ${rank}. Points: ${points}` : 'It was cancelled.');
    client.close();
  } else if (matchId !== table?.matchId) {
    table?.leave();
    const next = ({ matchUpdated }: { matchUpdated: { match: MatchFields } }) => play(matchUpdated.match);
    table = { matchId, leave: client.subscribe(MatchUpdated, { id: matchId, after: 0 }, { next }) };
  }
}

/** Put your own strategy here. The match has your seat's `view`. */
function play({ id: matchId, legalActions, version }: MatchFields): void {
  if (legalActions.length === 0) return;
  const action = legalActions[randomInt(legalActions.length)];
  client.request(Act, { matchId, action, expectedVersion: version }).catch((error: unknown) => {
    // The match has moved on or ended, and its next update says how.
    if (!(error instanceof RollbookError && ['CONFLICT', 'DISCONNECTED'].includes(error.code))) throw error;
  });
}
