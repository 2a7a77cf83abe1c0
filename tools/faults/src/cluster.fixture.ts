import { ACT, queryOnce, readMatch, spawnNode } from '@rollbook/harness';

export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** Real server processes on one store. */
export async function startCluster(way, size, settings = {}) {
  const env = { ...(await way.create()), ...settings };
  const nodes = await times(size, () => spawnNode(env));
  return { env, nodes, query: (text, values?) => queryOnce(env.DATABASE_URL, text, values) };
}

export const VERSIONS = `subscription ($id: ID!, $after: Int) { matchUpdated(id: $id, after: $after) { events { version data } } }`;

/** The bot's suggestion for whichever of the players is to act, ready to send. Null once the match is over. */
export async function nextMove(players, id) {
  const { toAct } = await readMatch(players[0], id, 'toAct');
  if (toAct.length === 0) return null;
  const player = players[toAct[0]];
  const { suggestedAction: action, version } = await readMatch(player, id, 'suggestedAction version');
  return { player, version, send: (commandId?) => player.ask(ACT, { id, action, commandId }) };
}
