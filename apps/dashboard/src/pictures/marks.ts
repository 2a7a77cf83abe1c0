// What each game's picture highlights of the event that led to its view.
import type { ConquestSeenEvent, ConquestView } from '@rollbook/conquest';
import type { CrawlerView } from '@rollbook/crawler';
import type { View as DungeonView } from '@rollbook/dungeon';
import { framesOf, type PlatformerEvent, type PlatformerView } from '@rollbook/platformer';
import type { Board, Cell, ShelfieView } from '@rollbook/shelfie';
import { dequal } from 'dequal';

export interface Step<View, Event = unknown> {
  readonly before: View;
  readonly event: Event | undefined;
  readonly view: View;
}

function changed<Thing>(before: readonly Thing[] = [], after: readonly Thing[] = []): Thing[] {
  return after.filter((thing) => !before.some((old) => dequal(old, thing)));
}

export function conquestMarks({ before, event, view }: Step<ConquestView, ConquestSeenEvent>) {
  return {
    marked: changed(before.board, view.board).map(({ territory }) => territory),
    arrow: event && 'from' in event ? event : null,
  };
}

function filledCells(grid: Board = []): Cell[] {
  return grid.flatMap((tiles, row) => tiles.flatMap((tile, column) => (tile ? [{ row, column }] : [])));
}

export function shelfieMarks({ before, view }: Step<ShelfieView>) {
  return {
    marked: changed(filledCells(view.board), filledCells(before.board)),
    markedOnShelves: view.players.map(({ seat, shelf }) =>
      changed(filledCells(before.players[seat]?.shelf), filledCells(shelf)),
    ),
  };
}

export function dungeonMarks({ before, view }: Step<DungeonView>) {
  const [was, is] = [before.run?.room, view.run?.room];
  const moved = was !== undefined && was.number !== is?.number;
  return {
    rooms: { marked: moved ? [was.number] : [] },
    enemies: { marked: moved ? [] : changed(was?.enemies, is?.enemies).map(({ id }) => id) },
    items: { marked: changed(before.character?.backpack, view.character?.backpack).map(({ id }) => id) },
  };
}

export function crawlerMarks({ before: { room: was }, view: { room } }: Step<CrawlerView>) {
  if (was.level !== room.level || was.number !== room.number) return {};
  const hurt = was.monsters.filter(({ id, hp }) => room.monsters.find((monster) => monster.id === id)?.hp !== hp);
  return { marked: [...hurt, ...changed(room.chests, was.chests)].map(({ at }) => at) };
}

export function platformerMarks({ before, event }: Step<PlatformerView, PlatformerEvent>) {
  const frames = framesOf(before, event);
  return frames.length > 0 ? { trail: [before, ...frames].map(({ hero }) => hero) } : {};
}
