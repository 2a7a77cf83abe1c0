import { itemAt, sum } from 'rollbook/engine';
import { groupsOf, type Arrangement } from './arrangement';
import { sizeOf } from './cell-set';

const POINTS_BY_SIZE = [0, 0, 0, 2, 3, 5, 8];

export function groupPoints(size: number): number {
  return itemAt(POINTS_BY_SIZE, Math.min(size, POINTS_BY_SIZE.length - 1));
}

export function groupScore(shelf: Arrangement): number {
  return sum(groupsOf(shelf).map((group) => groupPoints(sizeOf(group))));
}
