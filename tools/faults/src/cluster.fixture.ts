import { ACT, logIn, queryOnce, readMatch, spawnNode, until } from '@rollbook/harness';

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

/** Every read model's rows, once each has passed the head. */
export async function readModels({ nodes, query }) {
  const admin = await logIn(nodes[0]);
  await until(async () => {
    const { head, projections } = await admin.ask('{ admin { head projections { position rebuilding } } }');
    return projections.every(({ position, rebuilding }) => position === head && rebuilding === null);
  });
  const tables = await query(`select unnest(tables) as name from projections where slot = 'live' order by 1`);
  const rows = await Promise.all(tables.map(({ name }) => query(`select t::text as row from ${name} t order by 1`)));
  return Object.fromEntries(tables.map(({ name }, index) => [name, rows[index]]));
}

export async function rebuildAll({ nodes }) {
  const admin = await logIn(nodes[0]);
  const { projections } = await admin.ask('{ admin { projections { name } } }');
  for (const { name } of projections) await admin.ask(`mutation { rebuildProjection(name: "${name}") { name } }`);
}
