import { bestOf, itemAt, refuse, type Dice } from 'rollbook/engine';
import type { Direction } from '../content/vocabulary';
import type { ActionOf } from '../schemas/actions';
import type { CrawlerEvent } from '../schemas/events';
import type { Cell, Room } from '../schemas/things';
import {
  areAdjacent,
  doorstep,
  floorCells,
  furnitureOf,
  neighbour,
  obstacleAt,
  OPPOSITE,
  thingAt,
} from '../world/grid';
import { doorwaysOf, layLevel } from '../world/levels';
import { buildRoom } from '../world/rooms';
import { StepMap } from '../world/step-map';
import { rollDamage } from '../world/weapons';
import { storedRoom } from './atlas';
import { lackOfPoints, nothingThere } from './refusals';
import type { CrawlerState, Situation, Verdict } from './state';

export function step(situation: Situation, { direction }: ActionOf<'Step'>): Verdict {
  const obstacle = obstacleAt(situation.room, neighbour(situation.player.at, direction));
  const way = direction.toLowerCase();
  if (obstacle === 'wall') return refuse('WALL', `A wall is in the way to the ${way}.`);
  if (obstacle === 'door') return refuse('DOOR', `There is a door to the ${way}. Take it instead of stepping.`);
  if (obstacle) return refuse('CELL_TAKEN', `A ${obstacle} is in the way to the ${way}.`);
  return lackOfPoints(situation, 'step') ?? (() => [{ type: 'Stepped', direction }]);
}

export function takeDoor({ room, player }: Situation, { direction }: ActionOf<'TakeDoor'>): Verdict {
  const door = thingAt(room.doors, neighbour(player.at, direction));
  if (!door) return nothingThere('door', direction);

  return (dice, state) => {
    const blows: CrawlerEvent[] = [];
    let { hp } = player;
    for (const monster of room.monsters.filter(({ at }) => areAdjacent(at, player.at))) {
      const damage = rollDamage(monster, dice);
      blows.push({ type: 'PartingBlowStruck', monster: monster.id, kind: monster.kind, damage });
      hp -= damage;
      if (hp <= 0) return blows;
    }
    return [...blows, ...passage(state, door.side, dice)];
  };
}

/** The events that begin a match. */
export function entrance(dice: Dice): CrawlerEvent[] {
  const links = layLevel(1, dice);
  const { room, ground } = buildRoom({ level: 1, number: 1 }, links, dice);
  return [
    { type: 'LevelLaid', level: 1, links },
    { type: 'RoomFound', room },
    { type: 'RoomEntered', through: null, level: 1, room: 1, at: ground.hub },
  ];
}

/** The events of going through the room's door on this side. A level or a room is made when it is first needed. */
export function passage(state: CrawlerState, side: Direction, dice: Dice): CrawlerEvent[] {
  const doorways = doorwaysOf(state.room, itemAt(state.levels, state.room.level - 1).links);
  const to = onSide(doorways, side).to;
  const events: CrawlerEvent[] = [];

  let links = state.levels[to.level - 1]?.links;
  if (!links) {
    links = layLevel(to.level, dice);
    events.push({ type: 'LevelLaid', level: to.level, links: [...links] });
  }
  let room = storedRoom(state.levels, to);
  if (!room) {
    room = buildRoom(to, links, dice).room;
    events.push({ type: 'RoomFound', room });
  }
  const at = nearestFreeCell(room, doorstep(onSide(room.doors, OPPOSITE[side])));
  return [...events, { type: 'RoomEntered', through: side, level: to.level, room: to.number, at }];
}

function onSide<Way extends { readonly side: Direction }>(ways: readonly Way[], side: Direction): Way {
  const way = ways.find((candidate) => candidate.side === side);
  if (!way) throw new Error(`The room has no door on side ${side}.`);
  return way;
}

function nearestFreeCell(room: Room, wanted: Cell): Cell {
  const isFree = (cell: Cell) => obstacleAt(room, cell) === null;
  if (isFree(wanted)) return wanted;
  const map = new StepMap(room.rows, [wanted], { blocked: furnitureOf(room) });
  const nearest = bestOf(floorCells(room.rows).filter(isFree), (cell) => -map.stepsFrom(cell));
  if (!nearest) throw new Error('The room has no free cell.');
  return nearest;
}
