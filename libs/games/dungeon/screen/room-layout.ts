import { itemAt } from 'rollbook/engine';
import { FIRST_ROOM, neighboursOf, type Passage } from '../rules';

export interface RoomPlace {
  readonly column: number;
  readonly depth: number;
}

/** Lays the rooms out as a tree from the first: each dead end has a column, and a room stands amid its branches. */
export function layOutRooms(passages: readonly Passage[]): Map<number, RoomPlace> {
  const visible = passages.filter(({ hidden }) => !hidden);
  const parents = new Map<number, number | null>([[FIRST_ROOM, null]]);
  for (const room of parents.keys()) {
    for (const next of neighboursOf(visible, room)) if (!parents.has(next)) parents.set(next, room);
  }

  const places = new Map<number, RoomPlace>();
  let deadEnds = 0;
  function place(room: number, depth: number): number {
    const branches = [...parents].filter(([, parent]) => parent === room).map(([child]) => place(child, depth + 1));
    const column =
      branches.length === 0 ? deadEnds++ : (itemAt(branches, 0) + itemAt(branches, branches.length - 1)) / 2;
    places.set(room, { column, depth });
    return column;
  }
  place(FIRST_ROOM, 0);
  return places;
}
