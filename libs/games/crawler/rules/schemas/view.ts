import { z } from 'zod';
import { ENDINGS } from '../content/vocabulary';
import { cell, direction, playerClass, room, stats, weapon } from './things';

const player = z
  .object({
    class: playerClass.describe('What the player started as.'),
    at: cell.describe('Where the player stands.'),
    level: z.int().describe('The player level, from 1.'),
    xp: z.int().describe('The XP gathered since the last level-up.'),
    xpNeeded: z.int().describe('The XP that the next level-up takes.'),
    hp: z.int().describe('The match is lost at 0.'),
    maxHp: z.int().describe('The HP when unhurt.'),
    stats: stats.describe("The player's stats."),
    raises: z.int().describe('The level-ups for which no stat has been chosen yet.'),
    gold: z.int().describe('The gold in hand.'),
    potions: z.int().describe('The potions carried.'),
    weapon: weapon.describe('The weapon in hand.'),
    pack: z.array(weapon).describe('The other weapons, by slot.'),
  })
  .meta({ title: 'Player', description: 'The adventurer.' });

const exit = z
  .object({
    side: direction.describe('The side of the door.'),
    to: z.int().nullable().describe('The number of the room behind it, or null if that has not been entered.'),
  })
  .meta({ title: 'Exit', description: 'A door to another room of the same level.' });

const chartedRoom = z
  .object({
    number: z.int().describe("The room's number on the level."),
    exits: z.array(exit).describe('Its doors within the level.'),
  })
  .meta({ title: 'ChartedRoom', description: 'What the player remembers of a room.' });

const ending = z.enum(ENDINGS).meta({ title: 'Ending', description: 'How a match ended.' });

export const viewSchema = z.object({
  rulesVersion: z.int().describe("Always 1. It does not tell rules apart: the match's build does."),
  victoryLevel: z.int().describe('The player level that wins.'),
  victoryGold: z.int().describe('The gold in hand that wins.'),
  turn: z.int().describe('The number of the turn, from 1.'),
  points: z.int().describe('The action points left in this turn.'),
  acted: z.boolean().describe('Whether the player has acted in this turn, and so may end it.'),
  target: z.int().nullable().describe('The id of the selected monster, which is always adjacent.'),
  player: player.describe('The adventurer.'),
  room: room.describe('The room that the player is in.'),
  chart: z.array(chartedRoom).describe('The rooms of this level that have been entered.'),
  score: z.int().describe('The score if the match ended now.'),
  ending: ending.nullable().describe('How the match ended, or null while it goes on.'),
});

export type Player = z.infer<typeof player>;
export type Exit = z.infer<typeof exit>;
export type ChartedRoom = z.infer<typeof chartedRoom>;
export type CrawlerView = z.infer<typeof viewSchema>;
