import { publicDice, range } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import { TABLES } from './content/tables';
import { dungeon } from './index';
import { forgeItem } from './items/forge';
import { initialState } from './state';

/** Against the default goose and character, an enemy hits on 13 or more and the character on 3 or more. */
export const [MISS, HIT] = [1, 20];

export function item(id, type, { trait, rarity } = {}) {
  const parts = {
    base: TABLES.itemTypes.find((row) => row.type === type),
    trait: TABLES.traits.find((row) => row.trait === trait),
    rarity: TABLES.rarities.find((row) => row.rarity === rarity),
  };
  return { ...forgeItem(parts, publicDice('fixture')), id };
}

export const rule = item('rule', 'METRE_RULE');
export const ration = item('ration', 'NOODLE_RATION');
export const coat = item('coat', 'LAB_COAT');
export const lamp = item('lamp', 'READING_LAMP');
/** A trinket of HP +2. */
export const bottle = item('bottle', 'HOT_WATER_BOTTLE');
/** A trinket of HP -5. */
export const forgery = item('forgery', 'CAMPUS_MAP', { trait: 'PLAGIARISED' });
/** A consumable of ATT +4, DEF +4, HP +2. */
export const shake = item('shake', 'PROTEIN_SHAKE');
export const fullBackpack = range(5).map((index) => item(`ration${index}`, 'NOODLE_RATION'));

export function goose(id, values = {}) {
  return { id, type: 'PEST', att: 10, def: 0, hp: 3, maxHp: 3, damage: 2, coins: 7, ...values };
}

export const unmade = { ...initialState(), rolls: [15, 8, 12, 11, 3] };

/** A character between runs with 10 in every value, 5 slots and nothing in them. */
export function student(changes = {}) {
  const character = {
    profile: 'profile',
    attributes: { strength: 10, intellect: 10, agility: 10, constitution: 10 },
    ...{ wounds: 0, coins: 0, xp: 0, peakPower: 40, runsFinished: 0 },
    ...{ backpack: [], equipped: [], inEffect: [], listings: [], lostProperty: [] },
    ...changes,
  };
  return { ...unmade, status: 'ALIVE', character };
}

/** The same in room 5 of a run. The rooms form a line, and a hidden passage joins 5 and 20. */
export function inRoom({ at = 5, pendingXp = 0, hiddenPassage = true, ...contents } = {}, changes = {}) {
  const empty = { enemies: [], items: [], hiddenItems: [], searches: 0 };
  const layout = {
    rooms: range(32).map((number) => ({ kind: 'OFFICE', name: `Office ${number}`, modifier: 'UNLIT' })),
    passages: [
      ...range(31).map((low) => ({ low, high: low + 1, hidden: false })),
      ...(hiddenPassage ? [{ low: 5, high: 20, hidden: true }] : []),
    ],
  };
  const visited = range(32).map((room) => (room > at ? null : { ...empty, ...(room === at && contents) }));
  const run = { number: 1, difficulty: 40, layout, visited, at, pendingXp, enemiesDefeated: 0, coinsWon: 0 };
  return { ...student(changes), run };
}

export const scene = (state) => given(dungeon, state);
export const viewIn = ({ state }, viewer = 0) => dungeon.view(state, viewer);
export const sheetIn = (after) => viewIn(after).character;
export const roomIn = (after) => viewIn(after).run.room;
export const typesIn = ({ events }) => events.map(({ type }) => type);
export const ids = (things) => things.map(({ id }) => id);
export const reasonFor = (state, action) => scene(state).when(action).refusal?.reason;
export const houseReasonFor = (state, action) => scene(state).whenHouse(action).refusal?.reason;
export const legalIn = (state) => dungeon.legalActions(dungeon.view(state, 0), 0);
