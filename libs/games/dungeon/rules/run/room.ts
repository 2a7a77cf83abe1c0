import { z } from 'zod';
import { ROOM_KINDS, ROOM_MODIFIERS } from '../content/room-lore';
import { flag, int, text } from '../fields';

export const ROOM_COUNT = 32;
export const FIRST_ROOM = 0;
export const FINAL_ROOM = ROOM_COUNT - 1;

export const roomNumber = int('The number of the room: 0 is the start and 31 the final room.');
const name = text('The proper name of the room.');

export const roomSchema = z
  .object({
    kind: z.enum(ROOM_KINDS).meta({ title: 'RoomKind', description: 'Gives the room its general description.' }),
    name,
    modifier: z.enum(ROOM_MODIFIERS).meta({ title: 'RoomModifier', description: 'Adds to the description.' }),
  })
  .meta({ title: 'Room', description: 'A room, apart from what is in it.' });

export const roomLabelSchema = z
  .object({ number: roomNumber, name })
  .meta({ title: 'RoomLabel', description: 'A room of a run, by number and name.' });

export const passageSchema = z
  .object({
    low: int('The room at the end with the lower number.'),
    high: int('The room at the end with the higher number.'),
    hidden: flag('Whether a search has yet to find it.'),
  })
  .meta({ title: 'Passage', description: 'A two-way passage between rooms.' });

export const layoutSchema = z
  .object({
    rooms: z.array(roomSchema).describe('The 32 rooms, by number.'),
    passages: z.array(passageSchema).describe('Every passage, in the order of its two rooms.'),
  })
  .meta({ title: 'Layout', description: 'The whole graph of a run.' });

export type Room = z.infer<typeof roomSchema>;
export type RoomLabel = z.infer<typeof roomLabelSchema>;
export type Passage = z.infer<typeof passageSchema>;
export type Layout = z.infer<typeof layoutSchema>;

export function roomDifficulty(runDifficulty: number, room: number): number {
  // D x (1 + i/31), dividing last so that a whole result is exact.
  return (runDifficulty * (FINAL_ROOM + room)) / FINAL_ROOM;
}

/** The rooms that these passages join to a room. */
export function neighboursOf(passages: readonly Passage[], room: number): number[] {
  return passages.filter(({ low, high }) => low === room || high === room).map(({ low, high }) => low + high - room);
}

export function joins({ low, high }: Passage, one: number, other: number): boolean {
  return low === Math.min(one, other) && high === Math.max(one, other);
}
