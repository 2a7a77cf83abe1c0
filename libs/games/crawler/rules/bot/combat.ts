import { bestOf, sum } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { Direction } from '../content/vocabulary';
import { potionHealing } from '../play/player';
import type { CrawlerAction } from '../schemas/actions';
import type { CrawlerView } from '../schemas/view';
import { areAdjacent, areWithin, cellsOf, directionTo, freeDirections, neighbour } from '../world/grid';
import type { StepMap } from '../world/step-map';
import { damageRange } from '../world/weapons';
import { mapTo } from './walking';

/** The bot spends a spare action point on a potion once this many rounds of the worst blows would kill it. */
const ROUNDS_OF_MARGIN = 3;

/** Hunts the nearest monster, and stops just out of its reach, so as to strike the first blow. */
export function fight(view: CrawlerView): CrawlerAction | null {
  const { room, player, points } = view;
  if (room.monsters.length === 0) return null;
  const costs = TABLES.points;
  const reach = 1 + Math.floor((costs.turn - costs.attack) / costs.step);
  const map = mapTo(view, cellsOf(room.monsters));
  const distance = map.stepsFrom(player.at);
  const canStrike = points >= (distance - 1) * costs.step + costs.attack;
  const canEscape = distance <= reach && points >= (reach + 1 - distance) * costs.step;

  if (isThirsty(view, reach, canStrike ? 1 : ROUNDS_OF_MARGIN)) return { type: 'DrinkPotion' };
  const prey = canStrike ? preyDirection(view) : undefined;
  if (prey) return { type: 'Attack', direction: prey };

  // A turn cannot be ended before acting, so the bot may have to step into reach and out again.
  const advances = canStrike || distance > reach + 1 || !view.acted;
  const direction = advances ? map.waysFrom(player.at)[0] : canEscape ? wayOut(view, map) : undefined;
  return direction ? { type: 'Step', direction } : { type: 'EndTurn' };
}

/** Level-ups heal for nothing, so a potion waits until the monsters nearby could kill within some rounds. */
function isThirsty(view: CrawlerView, reach: number, rounds: number): boolean {
  const { room, player } = view;
  if (player.potions === 0 || player.maxHp - player.hp < potionHealing(player)) return false;
  const near = room.monsters.filter(({ at }) => areWithin(reach + 1, at, player.at));
  return player.hp <= rounds * sum(near.map((monster) => damageRange(monster).max));
}

/** Of the adjacent monsters, the one that deals the most for the HP it has left. */
function preyDirection(view: CrawlerView): Direction | undefined {
  const { room, player } = view;
  const adjacent = room.monsters.filter(({ at }) => areAdjacent(at, player.at));
  const prey = bestOf(adjacent, (monster) => damageRange(monster).max / monster.hp);
  return prey && directionTo(player.at, prey.at);
}

function wayOut({ room, player: { at } }: CrawlerView, map: StepMap): Direction | undefined {
  return freeDirections(room, at).find((direction) => map.stepsFrom(neighbour(at, direction)) > map.stepsFrom(at));
}
