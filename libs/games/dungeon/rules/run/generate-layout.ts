import type { Dice } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import { FINAL_ROOM, joins, ROOM_COUNT, type Layout, type Passage, type Room } from './room';

const HIDDEN_PASSAGE_DRAWS = 16;

export function generateLayout(dice: Dice): Layout {
  return { rooms: drawRooms(dice), passages: drawPassages(dice) };
}

/** A room's kind is never drawn again, so that avoiding duplicate rooms does not skew the kinds' percentages. */
function drawRooms(dice: Dice): Room[] {
  const { roomKinds, roomModifiers } = TABLES;
  const rooms: Room[] = [];
  while (rooms.length < ROOM_COUNT) {
    const { kind, names } = dice.weighted(roomKinds, ({ percent }) => percent);
    const namesakes = (name: string) => rooms.filter((room) => room.kind === kind && room.name === name);
    // A map is easier to read when no name comes twice before every name has come once.
    const fewest = Math.min(...names.map((name) => namesakes(name).length));
    const name = dice.pick(names.filter((one) => namesakes(one).length === fewest));
    const taken = namesakes(name).map(({ modifier }) => modifier);
    rooms.push({ kind, name, modifier: dice.pick(roomModifiers.filter((modifier) => !taken.includes(modifier))) });
  }
  return rooms;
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
