import { THE_SERVER } from '@rollbook/event-store';
import { ACT, readMatch, register } from '@rollbook/harness';
import { Matches } from '@rollbook/matches';
import { sql } from 'kysely';
import { FINAL_ROOM, suggestedRolls } from '../../rules';
import { Lives } from './lives';

export const CHARACTER = 'id name alive status coins xp backpack { id name type }';
export const ROLL = `mutation ($entropy: String, $commandId: ID) { rollAttributes(entropy: $entropy, commandId: $commandId) }`;
export const CREATE = `mutation (
  $name: String! = "Ada", $description: String, $commandId: ID,
  $strength: Int! = 0, $intellect: Int! = 1, $agility: Int! = 2, $constitution: Int! = 3
) {
  createCharacter(
    name: $name, description: $description, commandId: $commandId,
    strength: $strength, intellect: $intellect, agility: $agility, constitution: $constitution
  ) { ${CHARACTER} description }
}`;

export const readCharacter = (visitor, id, fields = CHARACTER) =>
  visitor.ask(`query ($id: ID!) { character(id: $id) { ${fields} } }`, { id });

/** A new character with its best roll on CON, and the `player` who owns it. */
export async function makeCharacter(player, name = 'Ada') {
  const rolls = await player.ask(ROLL);
  return { ...(await player.ask(CREATE, { name, ...suggestedRolls(rolls) })), player };
}

export const newcomer = async (node, name?) => makeCharacter(await register(node), name);
export const act = ({ player, id }, action) => player.ask(ACT, { id, action });

export function actForHouse(node, { id }, action) {
  const lives = node.app.get(Lives);
  const reasoned = { reason: 'test', ...action };
  return node.app.get(Matches).change(THE_SERVER, id, null, (life, unit) => lives.actForHouse(unit, life, reasoned));
}

export const giveCoins = (node, character, amount) => actForHouse(node, character, { type: 'CorrectCoins', amount });

export async function giveItem(node, character, itemType, parts = {}) {
  await actForHouse(node, character, { type: 'GrantItem', itemType, ...parts });
  return (await readCharacter(character.player, character.id)).backpack.at(-1);
}

export async function emptyBackpack(character) {
  for (const { id } of character.backpack) await act(character, { type: 'Drop', item: id });
}

/** Each search costs 1 HP, and the first room has no enemy. */
export async function searchToDeath(character) {
  let match = await act(character, { type: 'StartRun' });
  while (match.status === 'ACTIVE') match = await act(character, { type: 'Search' });
}

const readRun = async ({ player, id }) => (await readMatch(player, id, 'view')).view.run;

/** Walks straight to the final room and finishes. It reads the layout from the server, which no player can. */
export async function winRun(node, character) {
  await act(character, { type: 'StartRun' });
  const { passages } = (await node.app.get(Lives).find(character.id)).state.run.layout;
  const route = [FINAL_ROOM];
  while (route[0] !== 0) route.unshift(passages.find(({ high, hidden }) => high === route[0] && !hidden).low);
  // A side room of the start has enemies even where the final room lies next to it.
  for (const to of [1, ...route]) {
    await act(character, { type: 'Move', to });
    if (to === 1) await clearRoom(character);
  }
  await act(character, { type: 'FinishRun' });
}

async function clearRoom(character) {
  for (let enemy; (enemy = (await readRun(character)).room.enemies[0]);) {
    await act(character, { type: 'Attack', enemy: enemy.id });
  }
}

/** A character that no enemy can kill in a run. */
export async function champion(node, name?) {
  const character = await newcomer(node, name);
  await emptyBackpack(character);
  await giveItem(node, character, 'HOT_WATER_BOTTLE', { rarity: 'HONORIS_CAUSA' });
  const weapon = await giveItem(node, character, 'HOCKEY_STICK', { rarity: 'HONORIS_CAUSA' });
  await act(character, { type: 'Equip', item: weapon.id });
  return character;
}

/** Every page of a list, one small page at a time. The query takes `$after`. */
export async function allPages(visitor, query, variables = {}, pick = (value) => value) {
  const nodes = [];
  for (let after = null, more = true; more;) {
    const page = pick(await visitor.ask(query, { ...variables, after }));
    nodes.push(...page.nodes);
    ({ endCursor: after, hasNextPage: more } = page.pageInfo);
  }
  return nodes;
}

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

/** What the checks find in one snapshot. `damage` is SQL that is applied first, and then rolled back. */
export async function breachesOf(node, { projections, checks }, damage?) {
  const transaction = await (
    await node.store.read(...projections)
  )
    .startTransaction()
    .setIsolationLevel('repeatable read')
    .execute();
  try {
    if (damage) await sql.raw(damage).execute(transaction);
    const breaches = [];
    for (const check of checks) breaches.push(...(await check.run(transaction)));
    return breaches;
  } finally {
    await transaction.rollback().execute();
  }
}
