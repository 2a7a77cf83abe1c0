import { z } from 'zod';

export const KEYS = ['LEFT', 'RIGHT', 'JUMP', 'DROP', 'SHOOT'] as const;
export const FACINGS = ['LEFT', 'RIGHT'] as const;
export const ENEMY_KINDS = ['BEETLE', 'GOLEM'] as const;
export const BONUS_KINDS = ['HEALTH', 'AMMO', 'CAPACITY', 'ONE_SHOT'] as const;
export const PICKUP_KINDS = ['XP', ...BONUS_KINDS] as const;
export const TRAP_KINDS = ['THORN', 'MINE', 'WIRE'] as const;
export const HAZARDS = [...ENEMY_KINDS, ...TRAP_KINDS] as const;

export type Key = (typeof KEYS)[number];
export type Facing = (typeof FACINGS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
export type TrapKind = (typeof TRAP_KINDS)[number];
export type Hazard = (typeof HAZARDS)[number];

export const keySchema = z.enum(KEYS).meta({
  title: 'Key',
  description: 'A key that the player can hold.',
  meanings: {
    LEFT: 'Runs left. With RIGHT, the two cancel.',
    RIGHT: 'Runs right.',
    JUMP: 'Jumps to full height. Each jump takes a new press.',
    DROP: 'Falls through platforms.',
    SHOOT: 'Fires the way the hero faces.',
  },
});
export const facingSchema = z.enum(FACINGS).meta({ title: 'Facing', description: 'A horizontal direction.' });
export const enemyKindSchema = z.enum(ENEMY_KINDS).meta({ title: 'EnemyKind', description: 'A kind of enemy.' });
export const pickupKindSchema = z.enum(PICKUP_KINDS).meta({
  title: 'PickupKind',
  description: 'XP or a bonus.',
  meanings: {
    XP: 'A point of the score.',
    HEALTH: 'Restores HP.',
    AMMO: 'Gives rounds, up to the capacity.',
    CAPACITY: 'Makes room for more rounds.',
    ONE_SHOT: 'A bullet kills any enemy, until the next door.',
  },
});
export const trapKindSchema = z.enum(TRAP_KINDS).meta({ title: 'TrapKind', description: 'A kind of trap.' });
export const hazardSchema = z.enum(HAZARDS).meta({ title: 'Hazard', description: 'Anything that hurts the hero.' });
