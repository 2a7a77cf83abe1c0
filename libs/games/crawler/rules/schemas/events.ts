import { z } from 'zod';
import { cell, direction, link, monsterKind, room, stat, weapon } from './things';

const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, sentence: string, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields }).describe(sentence);

const whichMonster = {
  monster: z.int().describe("The monster's id in the room."),
  kind: monsterKind.describe("The monster's type."),
};
const damage = z.int().describe('The damage dealt, which may be more than the HP that were left.');
const slot = z.int().describe('The place in the pack, from 0.');
const vendor = z.int().describe("The vendor's id in the room.");
const level = z.int().describe('The dungeon level.');

const monsterMove = z
  .object({
    ...whichMonster,
    steps: z.array(direction).describe('Its steps, in order.'),
    hits: z.array(z.int()).describe('The damage of each attack that it made after those steps.'),
  })
  .meta({ title: 'MonsterMove', description: 'What one monster did with its points.' });

const LEVEL_LAID = 'A level was reached for the first time, and its rooms were linked.';

const openEvents = [
  event('RoomFound', 'A room was made, as the player was about to enter it for the first time.', {
    room: room.describe('The room as it was found.'),
  }),
  event('RoomEntered', 'The player came into a room.', {
    through: direction.nullable().describe('The side by which the last room was left, or null at the start.'),
    level,
    room: z.int().describe("The room's number on its level."),
    at: cell.describe('Where the player arrived.'),
  }),
  event('Stepped', 'The player took a step.', { direction: direction.describe('Which way.') }),
  event('MonsterSelected', 'The player chose a target.', whichMonster),
  event('MonsterHit', 'The player attacked a monster.', { ...whichMonster, damage }),
  event('MonsterSlain', 'A monster died, and its cell is free.', {
    ...whichMonster,
    gold: z.int().describe('The gold gained.'),
    xp: z.int().describe('The XP gained.'),
  }),
  event('WeaponDropped', 'A slain monster dropped its weapon.', {
    weapon: weapon.describe('What it dropped.'),
    kept: z.boolean().describe('False if the pack was full, and the weapon is lost.'),
  }),
  event('LevelledUp', 'The player gained a level, was healed, and may raise a stat.', {
    level: z.int().describe('The new player level.'),
  }),
  event('StatRaised', 'The player spent a raise.', {
    stat: stat.describe('The stat that rose.'),
    to: z.int().describe('Its new value.'),
  }),
  event('ChestOpened', 'The player emptied a chest, and it vanished.', {
    chest: z.int().describe("The chest's id in the room."),
    weapon: weapon.describe('What it held.'),
  }),
  event('PotionDrunk', 'The player drank a potion.', { healed: z.int().describe('The HP regained.') }),
  event('WeaponSwapped', 'The player swapped the weapon in hand with one in the pack.', {
    slot,
    weapon: weapon.describe('The weapon now in hand.'),
  }),
  event('WeaponDiscarded', 'The player threw a weapon away.', { slot, weapon: weapon.describe('What is gone.') }),
  event('WeaponBought', 'The player bought a weapon at its price.', {
    vendor,
    shelf: z.int().describe("The place that it had in the vendor's stock, from 0."),
    weapon: weapon.describe('What was bought.'),
  }),
  event('WeaponSold', 'The player sold a weapon.', {
    slot,
    weapon: weapon.describe('What was sold.'),
    gold: z.int().describe('What the vendor paid.'),
  }),
  event('PotionBought', 'The player bought a potion.', { vendor, price: z.int().describe('The gold paid.') }),
  event('PartingBlowStruck', 'A monster attacked the player who was taking a door.', { ...whichMonster, damage }),
  event('TurnEnded', 'The monsters acted, and the player has fresh points.', {
    moves: z.array(monsterMove).describe('One monster after another. Those that did nothing are left out.'),
  }),
  event('Retired', 'The player resigned, and keeps the score so far.', {}),
] as const;

export const eventSchema = z.discriminatedUnion('type', [
  event('LevelLaid', LEVEL_LAID, { level, links: z.array(link).describe('All passages within the level.') }),
  ...openEvents,
]);

export const seenEventSchema = z.discriminatedUnion('type', [
  event('LevelLaid', LEVEL_LAID, {
    level,
    links: z.array(link).nullable().describe('All passages within the level, or null while they are secret.'),
  }),
  ...openEvents,
]);

export type MonsterMove = z.infer<typeof monsterMove>;
export type CrawlerEvent = z.infer<typeof eventSchema>;
export type CrawlerSeenEvent = z.infer<typeof seenEventSchema>;
export type EventOf<Type extends CrawlerEvent['type']> = Extract<CrawlerEvent, { type: Type }>;
