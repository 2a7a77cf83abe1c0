import { itemAt } from 'rollbook/engine';
import type { Item } from '../items/item';
import type { Enemy } from './enemy';
import { neighboursOf, type Layout, type RoomLabel } from './room';

export interface Contents {
  readonly enemies: Enemy[];
  readonly items: Item[];
  readonly hiddenItems: Item[];
}

export interface VisitedRoom extends Contents {
  readonly searches: number;
}

export interface Run {
  /** Counted from 1 over the character's life. */
  readonly number: number;
  readonly difficulty: number;
  readonly layout: Layout;
  /** By room number; null until the room is entered. */
  readonly visited: readonly (VisitedRoom | null)[];
  readonly at: number;
  readonly pendingXp: number;
  readonly enemiesDefeated: number;
  readonly coinsWon: number;
}

export function currentRoom({ visited, at }: Run): VisitedRoom {
  const room = visited[at];
  if (!room) throw new Error(`Room ${at} has not been entered.`);
  return room;
}

export function roomLabelOf({ layout }: Pick<Run, 'layout'>, number: number): RoomLabel {
  return { number, name: itemAt(layout.rooms, number).name };
}

export function exitsOf({ layout, at }: Run, { hidden }: { hidden: boolean }): number[] {
  const passages = layout.passages.filter((passage) => passage.hidden === hidden);
  return neighboursOf(passages, at);
}

export function isFighting(run: Run | null): boolean {
  return run !== null && currentRoom(run).enemies.length > 0;
}
