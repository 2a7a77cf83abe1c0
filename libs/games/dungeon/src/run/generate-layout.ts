import { range, type Dice } from '@rollbook/engine';
import type { Tables } from '../content/tables';
import { FINAL_ROOM, joins, ROOM_COUNT, type Layout, type Passage, type Room } from './room';

const HIDDEN_PASSAGE_DRAWS = 16;

export function generateLayout(tables: Tables, dice: Dice): Layout {
  return { rooms: drawRooms(tables, dice), passages: drawPassages(dice) };
}

/** Name and modifier come from the pairs still free, so that avoiding a twin does not skew the kinds' percentages. */
function drawRooms({ roomKinds, roomModifiers }: Tables, dice: Dice): Room[] {
  const stocks = roomKinds.map(({ kind, percent, names }) => ({
    percent,
    free: names.flatMap((name) => roomModifiers.map((modifier) => ({ kind, name, modifier }))),
  }));
  return range(ROOM_COUNT).map(() => {
    const stock = dice.weighted(stocks, ({ percent }) => percent);
    const room = dice.pick(stock.free);
    stock.free = stock.free.filter((other) => other !== room);
    return room;
  });
}

function drawPassages(dice: Dice): Passage[] {
  let passages: Passage[] = [];
  function join(one: number, other: number, hidden: boolean) {
    if (one === other) return;
    const passage = { low: Math.min(one, other), high: Math.max(one, other), hidden };
    passages = [...passages.filter((older) => !joins(older, one, other)), passage];
  }

  for (let draw = 0; draw < HIDDEN_PASSAGE_DRAWS; draw++) {
    join(dice.between(0, FINAL_ROOM), dice.between(0, FINAL_ROOM), true);
  }
  for (let room = 1; room <= FINAL_ROOM; room++) join(room, dice.between(0, room - 1), false);
  // Sorted, so that the order of the passages that a player sees says nothing of how they were drawn.
  return passages.toSorted((one, other) => one.low - other.low || one.high - other.high);
}
