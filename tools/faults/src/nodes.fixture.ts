import { once } from 'node:events';
import { ACT, fetchMetrics, readMatch, until } from '@rollbook/harness';
import WebSocket from 'ws';

export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

export const VERSIONS = `subscription ($id: ID!, $after: Int) { matchUpdated(id: $id, after: $after) { events { version data } } }`;

/** The bot's suggestion for whichever of the players is to act, ready to send. Null once the match is over. */
export async function nextMove(players, id) {
  const look = (player) => readMatch(player, id, 'toAct suggestedAction version');
  const first = await look(players[0]);
  if (first.toAct.length === 0) return null;
  const player = players[first.toAct[0]];
  const { suggestedAction: action, version } = player === players[0] ? first : await look(player);
  return { player, version, send: (commandId?) => player.ask(ACT, { id, action, commandId }) };
}

/** Plays at all the tables until their node goes, and returns once each has had a few moves. */
export async function playUntilCutOff(tables) {
  const acknowledged = tables.map(({ version }) => version);
  const moves = tables.map(() => 0);
  const cutOff = Promise.allSettled(
    tables.map(async ({ players, id }, table) => {
      for (let move; (move = await nextMove(players, id)); moves[table]++)
        acknowledged[table] = (await move.send()).version;
    }),
  );
  await until(() => moves.every((count) => count >= 3));
  return { acknowledged, cutOff };
}

const startSolo = (game) => (player) => player.ask(`mutation { startSolo(game: "${game}") { id } }`);

/** The games that begin with no lobby. */
export const START_ALONE = {
  crawler: startSolo('crawler'),
  platformer: startSolo('platformer'),
  async dungeon(player) {
    await player.ask('mutation { rollAttributes }');
    return player.ask(`mutation {
      createCharacter(name: "Wanderer", strength: 0, intellect: 1, agility: 2, constitution: 3) { id } }`);
  },
};

export const metric = async (node, name) =>
  Number(new RegExp(`^${name} (.*)$`, 'm').exec(await (await fetchMetrics(node)).text())[1]);
export const statusOf = async ({ url }, route) => (await fetch(`${url}/${route}`)).status;

/** A bare socket, past its handshake. */
export async function openSocket({ url }, token?) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { token } }));
  await once(socket, 'message');
  return socket;
}
