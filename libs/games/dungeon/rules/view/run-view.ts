import { itemAt, safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { ENEMY_LORE } from '../content/enemy-lore';
import { MODIFIER_LORE, ROOM_LORE } from '../content/room-lore';
import { flag, int, text } from '../fields';
import { enemySchema, xpFor, type Enemy } from '../run/enemy';
import { passageSchema, roomNumber, roomSchema } from '../run/room';
import { currentRoom, exitsOf, type Run } from '../run/run';
import { itemView, itemViewSchema } from './character-view';

const enemyViewSchema = z
  .object({
    ...enemySchema.shape,
    name: text('What its type is called on campus.'),
    description: text('A line about its type.'),
    xp: int('The pending XP for defeating it.'),
  })
  .meta({ title: 'EnemyView', description: "An enemy in the character's room." });

const roomViewSchema = z
  .object({
    number: roomNumber,
    ...roomSchema.shape,
    description: text('The descriptions of its kind and modifier.'),
    enemies: z.array(enemyViewSchema).describe('The enemies, in the order in which they strike.'),
    items: z.array(itemViewSchema).describe('The visible items.'),
    hiddenItems: z.array(itemViewSchema).nullable().describe('Null unless the viewer may see everything.'),
    exits: z.array(z.int()).describe('The rooms to which visible passages lead.'),
    searches: int('How often the character has searched it.'),
  })
  .meta({ title: 'RoomView', description: 'The room that the character is in.' });

const mapRoomSchema = z
  .object({
    number: roomNumber,
    ...roomSchema.shape,
    visited: flag('False only for a viewer who may see everything.'),
    enemies: z.int().nullable().describe('How many enemies are left in it; null if it is unvisited.'),
    items: z.int().nullable().describe('How many visible items lie in it; null if it is unvisited.'),
  })
  .meta({ title: 'MapRoom', description: 'A room on the map.' });

export const runViewSchema = z
  .object({
    number: int("The number of the run in the character's life, from 1."),
    difficulty: int('The difficulty of the first room. The final room has twice as much.'),
    pendingXp: safeInt.describe('The XP that finishing the run would add.'),
    room: roomViewSchema,
    rooms: z.array(mapRoomSchema).describe('The explored rooms, or all 32 for a viewer who may see everything.'),
    passages: z.array(passageSchema).describe('The visible passages of explored rooms, or likewise all passages.'),
  })
  .meta({ title: 'RunView', description: 'The present run: the room and the map.' });

export type EnemyView = z.infer<typeof enemyViewSchema>;
export type RoomView = z.infer<typeof roomViewSchema>;
export type MapRoom = z.infer<typeof mapRoomSchema>;
export type RunView = z.infer<typeof runViewSchema>;

export function runView(run: Run, seesAll: boolean): RunView {
  const { number, difficulty, pendingXp, layout, visited } = run;
  const isShown = (room: number) => seesAll || visited[room] !== null;
  return {
    number,
    difficulty,
    pendingXp,
    room: roomView(run, seesAll),
    rooms: [...visited.keys()].filter(isShown).map((room) => mapRoom(run, room)),
    passages: layout.passages.filter(({ low, high, hidden }) => (hidden ? seesAll : isShown(low) || isShown(high))),
  };
}

function roomView(run: Run, seesAll: boolean): RoomView {
  const { kind, name, modifier } = itemAt(run.layout.rooms, run.at);
  const { enemies, items, hiddenItems, searches } = currentRoom(run);
  return {
    number: run.at,
    kind,
    name,
    modifier,
    description: `${ROOM_LORE[kind].description} ${MODIFIER_LORE[modifier].description}`,
    enemies: enemies.map(enemyView),
    items: items.map(itemView),
    hiddenItems: seesAll ? hiddenItems.map(itemView) : null,
    exits: exitsOf(run, { hidden: false }),
    searches,
  };
}

function mapRoom({ layout, visited }: Run, number: number): MapRoom {
  const { kind, name, modifier } = itemAt(layout.rooms, number);
  const room = itemAt(visited, number);
  const [enemies, items] = [room && room.enemies.length, room && room.items.length];
  return { number, kind, name, modifier, visited: room !== null, enemies, items };
}

function enemyView(enemy: Enemy): EnemyView {
  const { name, description } = ENEMY_LORE[enemy.type];
  return { ...enemy, name, description, xp: xpFor(enemy) };
}
