import { itemAt, type Dice } from 'rollbook/engine';
import { STAT_FIELDS, type Direction } from '../content/vocabulary';
import { evolve } from '../play/evolve';
import { entrance, passage } from '../play/moving';
import { withStat } from '../play/player';
import { initialState, type CrawlerState } from '../play/state';
import { optionsSchema } from '../schemas/options';
import { doorwaysOf } from '../world/levels';

const MAX_LEVEL = 200;
const STATS_PER_LEVEL = 10;

/**
 * For benchmarks and tests: a warrior in the last room of a level, strong enough to fight there. It has been through
 * every room so far and touched nothing, so this is the largest state that the level can have.
 */
export function stateOnLevel(level: number, dice: Dice): CrawlerState {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw new RangeError(`The level must be a whole number from 1 to ${MAX_LEVEL}.`);
  }
  const initial = initialState({ options: optionsSchema.parse({}) });
  let state = entrance(dice).reduce(evolve, initial);
  const rooms = (level * (level + 1)) / 2;
  for (let entered = 1; entered < rooms; entered++) {
    state = passage(state, sideOfNextRoom(state), dice).reduce(evolve, state);
  }
  const player = (['STRENGTH', 'DEXTERITY', 'CONSTITUTION'] as const).reduce(
    (weaker, stat) => withStat(weaker, stat, weaker.stats[STAT_FIELDS[stat]] + STATS_PER_LEVEL * level),
    state.player,
  );
  return { ...state, player };
}

function sideOfNextRoom({ room, levels }: CrawlerState): Direction {
  const doorways = doorwaysOf(room, itemAt(levels, room.level - 1).links);
  return doorways.find(({ to }) => to.level === room.level && to.number === room.number + 1)?.side ?? 'NORTH';
}
