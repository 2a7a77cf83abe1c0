import { CommandBus } from '@nestjs/cqrs';
import { readTournament, RESIGN, stayUpFor } from '@rollbook/harness';
import { AdvanceTournament } from './advance-tournament';
import { ScoreMatch } from './score-match';

export const WITHDRAW = 'mutation ($id: ID!) { withdrawFromTournament(tournamentId: $id) { playerCount } }';

/** Sends a timer's command on each of the nodes at once, which saves waiting for the sweep. */
const sendOnAll = (nodes, command) => Promise.all(nodes.map(({ app }) => app.get(CommandBus).execute(command)));

/** The nodes share one clock. */
export async function advance(nodes, id, ms) {
  await stayUpFor(ms, nodes[0]);
  await sendOnAll(nodes, new AdvanceTournament(id));
}

export const score = (nodes, matchId) => sendOnAll(nodes, new ScoreMatch(matchId));

/** In each match in play, the player who comes later in `players` resigns. */
export async function resignAll(nodes, id, players) {
  const { tables } = await readTournament(players[0], id);
  for (const table of tables) {
    const loser = players.findLast((player) => accountsOf(table.players).includes(player.id));
    await loser.ask(RESIGN, { id: table.matchId });
    await score(nodes, table.matchId);
  }
  return tables;
}

export const accountsOf = (placings) => placings.map(({ account }) => account.id);
export const placingOf = ({ standings }, player) => standings.nodes.find(({ account }) => account.id === player.id);
