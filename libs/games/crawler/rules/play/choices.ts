import { DIRECTIONS, STATS, type Direction } from '../content/vocabulary';
import type { CrawlerAction } from '../schemas/actions';
import { neighbour, obstacleAt, thingAt } from '../world/grid';
import { refusalOf } from './decide';
import type { Situation } from './state';

export function legalActions(situation: Situation): CrawlerAction[] {
  const slots = [...situation.player.pack.keys()];
  const candidates: CrawlerAction[] = [
    ...DIRECTIONS.flatMap((direction) => actionsToward(situation, direction)),
    ...slots.map((slot) => ({ type: 'SwapWeapon' as const, slot })),
    ...slots.map((slot) => ({ type: 'DiscardWeapon' as const, slot })),
    ...STATS.map((stat) => ({ type: 'RaiseStat' as const, stat })),
    { type: 'DrinkPotion' },
    { type: 'EndTurn' },
  ];
  return candidates.filter((action) => refusalOf(situation, action) === null);
}

/** What an arrow key means: attack the monster there, open the chest, take the door, or else step. */
export function actionToward({ room, player }: Situation, direction: Direction): CrawlerAction {
  switch (obstacleAt(room, neighbour(player.at, direction))) {
    case 'monster':
      return { type: 'Attack', direction };
    case 'chest':
      return { type: 'OpenChest', direction };
    case 'door':
      return { type: 'TakeDoor', direction };
    default:
      return { type: 'Step', direction };
  }
}

function actionsToward(situation: Situation, direction: Direction): CrawlerAction[] {
  const { room, player } = situation;
  const vendor = thingAt(room.vendors, neighbour(player.at, direction));
  if (!vendor) return [actionToward(situation, direction), { type: 'SelectMonster', direction }];
  return [
    ...vendor.stock.map((_, shelf) => ({ type: 'BuyWeapon' as const, direction, shelf })),
    ...player.pack.map((_, slot) => ({ type: 'SellWeapon' as const, direction, slot })),
    { type: 'BuyPotion', direction },
  ];
}
