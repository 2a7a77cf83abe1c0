import { itemAt, updateAt } from 'rollbook/engine';
import type { EventOf } from '../schemas/events';
import type { Room } from '../schemas/things';
import type { ChartedRoom } from '../schemas/view';
import { OPPOSITE } from '../world/grid';
import { doorwaysOf, type Address } from '../world/levels';
import type { CrawlerState, Level } from './state';

export function storedRoom(levels: readonly Level[], { level, number }: Address): Room | null {
  return levels[level - 1]?.rooms[number - 1] ?? null;
}

export function withLevelLaid(state: CrawlerState, { level, links }: EventOf<'LevelLaid'>): CrawlerState {
  return { ...state, levels: [...state.levels, { links, rooms: new Array<null>(level).fill(null), chart: [] }] };
}

export function withRoomFound(state: CrawlerState, { room }: EventOf<'RoomFound'>): CrawlerState {
  const levels = updateAt(state.levels, room.level - 1, (level) => ({ ...level, chart: chartWith(level, room) }));
  return { ...state, levels: storing(levels, room, room) };
}

export function withRoomEntered(state: CrawlerState, event: EventOf<'RoomEntered'>): CrawlerState {
  const room = storedRoom(state.levels, { level: event.level, number: event.room });
  if (!room) throw new Error(`Room ${event.room} of level ${event.level} is entered before it is found.`);
  const byDoor = event.through !== null;
  const levels = storing(byDoor ? storing(state.levels, state.room, state.room) : state.levels, room, null);
  return { ...state, levels, room, player: { ...state.player, at: event.at }, target: null, acted: byDoor };
}

function storing(levels: readonly Level[], { level, number }: Address, room: Room | null): Level[] {
  const old = itemAt(levels, level - 1);
  return levels.with(level - 1, { ...old, rooms: old.rooms.with(number - 1, room) });
}

/** Adds a room to the chart, and joins it to its neighbours that are there already. */
function chartWith({ links, chart }: Level, room: Room): ChartedRoom[] {
  const exits = doorwaysOf(room, links)
    .filter(({ kind }) => kind === 'SAME_LEVEL')
    .map(({ side, to }) => ({ side, to: chart.some(({ number }) => number === to.number) ? to.number : null }));

  const joined = chart.map((charted) => {
    const way = exits.find(({ to }) => to === charted.number);
    if (!way) return charted;
    const back = { side: OPPOSITE[way.side], to: room.number };
    return { ...charted, exits: charted.exits.map((exit) => (exit.side === back.side ? back : exit)) };
  });
  return [...joined, { number: room.number, exits }];
}
