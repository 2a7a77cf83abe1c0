import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { ENEMY_TYPES } from '../content/enemy-lore';
import { int } from '../fields';

export const enemyTypeSchema = z
  .enum(ENEMY_TYPES)
  .meta({ title: 'EnemyType', description: 'The type of an enemy, which sets the ranges of its values.' });

const label = { id: int('Its number in its room, from 1.'), type: enemyTypeSchema };

export const enemyLabelSchema = z
  .object(label)
  .meta({ title: 'EnemyLabel', description: "An enemy in the character's room." });

export const enemySchema = z
  .object({
    ...label,
    att: int('Its attack, with what it gains from the difficulty of the room.'),
    def: int('Its defence.'),
    hp: int('The hit points that it has left.'),
    maxHp: int('The hit points that it began with.'),
    damage: int('The wounds that its hit deals.'),
    coins: safeInt.describe('The coins that it drops.'),
  })
  .meta({ title: 'Enemy', description: 'An enemy. It never leaves its room.' });

export type Enemy = z.infer<typeof enemySchema>;
export type EnemyLabel = z.infer<typeof enemyLabelSchema>;

export function xpFor({ att, def, maxHp, damage }: Enemy): number {
  return att + def + maxHp + damage;
}
