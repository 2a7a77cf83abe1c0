import { range, type Dice } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import { DIRECTIONS, type Direction, type DoorKind } from '../content/vocabulary';
import type { Link } from '../schemas/things';
import { OPPOSITE } from './grid';

/** Where a room is in the dungeon. */
export interface Address {
  readonly level: number;
  readonly number: number;
}

/** A door before it has a cell. */
export interface Doorway {
  readonly side: Direction;
  readonly kind: DoorKind;
  readonly to: Address;
}

/** Links a level's rooms: a chain from the first to the last, then shortcuts between rooms not yet linked. */
export function layLevel(level: number, worldDice: Dice): Link[] {
  const dice = worldDice.for('level', level);
  const links: Link[] = [];
  // The ways to the levels before and after. Level 1 has no door south, but keeps that side clear all the same.
  const taken = new Set(['1 SOUTH', `${level} NORTH`]);
  const fits = ({ from, side, to }: Link) => !taken.has(`${from} ${side}`) && !taken.has(`${to} ${OPPOSITE[side]}`);
  const areLinked = (one: number, other: number) =>
    links.some(({ from, to }) => (from === one && to === other) || (from === other && to === one));

  function linkBySomeSide(from: number, to: number): boolean {
    const fitting = DIRECTIONS.map((side) => ({ from, side, to })).filter(fits);
    if (fitting.length === 0 || areLinked(from, to)) return false;
    const link = dice.pick(fitting);
    links.push(link);
    taken.add(`${from} ${link.side}`).add(`${to} ${OPPOSITE[link.side]}`);
    return true;
  }

  const numbers = range(level).map((index) => index + 1);
  for (const to of numbers.slice(1)) linkBySomeSide(to - 1, to);

  const wanted = links.length + Math.round(TABLES.levels.extraLinksPerRoom * level);
  const partners = dice.shuffle(numbers);
  for (const from of dice.shuffle(numbers)) {
    if (links.length >= wanted) break;
    const found = partners.findIndex((to) => to !== from && linkBySomeSide(from, to));
    if (found >= 0) partners.splice(found, 1);
  }
  return links;
}

/** All doors of a room, given the links of its level. */
export function doorwaysOf({ level, number }: Address, links: readonly Link[]): Doorway[] {
  const doorways: Doorway[] = [];
  for (const { from, side, to } of links) {
    if (from === number) doorways.push({ side, kind: 'SAME_LEVEL', to: { level, number: to } });
    if (to === number) doorways.push({ side: OPPOSITE[side], kind: 'SAME_LEVEL', to: { level, number: from } });
  }
  if (number === 1 && level > 1) {
    doorways.push({ side: 'SOUTH', kind: 'LEVEL_BEFORE', to: { level: level - 1, number: level - 1 } });
  }
  if (number === level) doorways.push({ side: 'NORTH', kind: 'NEXT_LEVEL', to: { level: level + 1, number: 1 } });
  // The order of the links would tell the chain from the shortcuts.
  return doorways.sort((one, other) => DIRECTIONS.indexOf(one.side) - DIRECTIONS.indexOf(other.side));
}
