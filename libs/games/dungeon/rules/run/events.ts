import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { coinChangeSchema } from '../character/character';
import { int, tagged } from '../fields';
import { itemLabelSchema, itemSchema } from '../items/item';
import { enemyLabelSchema, enemySchema } from './enemy';
import { layoutSchema, roomLabelSchema, roomNumber } from './room';

export const RUN_RESULTS = ['FINISHED', 'DIED', 'ABORTED'] as const;
export type RunResult = (typeof RUN_RESULTS)[number];

const run = int("The number of the run in the character's life, from 1.");
const attack = {
  enemy: enemyLabelSchema,
  roll: int('The face of the d20.'),
  damage: int('The damage dealt; 0 for a miss.'),
};
const blowSchema = z.object(attack).meta({ title: 'Blow', description: "An enemy's attack on the character." });
export type Blow = z.infer<typeof blowSchema>;

const runStarted = tagged('RunStarted', 'A dungeon was laid out.', {
  run,
  difficulty: int('The difficulty of its first room. The final room has twice as much.'),
  layout: layoutSchema,
});

const roomDiscovered = tagged('RoomDiscovered', 'The character entered a room for the first time.', {
  room: roomLabelSchema,
  enemies: z.array(enemySchema).describe('The enemies in it.'),
  items: z.array(itemSchema).describe('The visible items in it.'),
  hiddenItems: z.array(itemSchema).describe('The hidden items in it.'),
});

const runEnded = tagged('RunEnded', 'A run ended, and its dungeon is gone.', {
  run,
  result: z.enum(RUN_RESULTS).meta({ title: 'RunResult', description: 'How the run ended.' }),
  roomsVisited: int('How many different rooms were entered.'),
  enemiesDefeated: int('How many enemies were defeated.'),
  coinsWon: safeInt.describe('The coins that those enemies dropped, which were paid at the time.'),
  pendingXp: safeInt.describe('The XP of the run, which only a finished run adds.'),
  xp: safeInt.describe("The character's XP afterwards."),
  leftBehind: z.array(z.string()).describe('The ids of the items that vanish with the dungeon, hidden ones too.'),
});

const OPEN_EVENTS = [
  tagged('RoomRevisited', 'The character came back to a room.', { room: roomLabelSchema }),
  tagged('EnemiesStruck', 'Each enemy in the room attacked once, unless the character died first.', {
    blows: z.array(blowSchema).describe('The attacks, in order.'),
    hp: int("The character's HP afterwards."),
  }),
  tagged('EnemyAttacked', 'The character attacked an enemy.', { ...attack, hp: int("The enemy's HP afterwards.") }),
  tagged('EnemyDefeated', 'An enemy was removed.', {
    enemy: enemyLabelSchema,
    xp: int('The pending XP gained.'),
    coins: coinChangeSchema.describe('The coins that it dropped.'),
  }),
  tagged('ItemPickedUp', 'An item went from the room into the backpack.', { item: itemLabelSchema }),
  tagged('RoomSearched', 'The character spent 1 HP on a search.', {
    room: roomNumber,
    roll: z.int().nullable().describe('The face of the d20; secret if nothing was found, and null if the cost killed.'),
    item: itemSchema.nullable().describe('The item that was revealed.'),
    passage: z.int().nullable().describe('The room to which a passage was revealed.'),
  }),
] as const;

export const RUN_EVENTS = [runStarted, roomDiscovered, runEnded, ...OPEN_EVENTS] as const;

export const SEEN_RUN_EVENTS = [
  runStarted.extend({ layout: secret(layoutSchema) }).describe(runStarted.description ?? ''),
  roomDiscovered
    .extend({ hiddenItems: secret(roomDiscovered.shape.hiddenItems) })
    .describe(roomDiscovered.description ?? ''),
  runEnded.extend({ leftBehind: secret(runEnded.shape.leftBehind) }).describe(runEnded.description ?? ''),
  ...OPEN_EVENTS,
] as const;

function secret<Field extends z.ZodType>(field: Field) {
  return field.nullable().describe(`${field.description ?? ''} Null unless the viewer may see everything.`);
}
