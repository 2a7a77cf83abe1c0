import { lore, type Lore } from './item-lore';

export const ENEMY_TYPES = ['VERMIN', 'PEST', 'BRUTE', 'ARMOURED', 'ELITE', 'BOSS'] as const;
export type EnemyType = (typeof ENEMY_TYPES)[number];

export const ENEMY_LORE: Readonly<Record<EnemyType, Lore>> = {
  VERMIN: lore('silverfish', 'It has digested more of the syllabus than any student.'),
  PEST: lore('goose', 'It ran the place before, but now it is official.'),
  BRUTE: lore('rugby captain', 'Nobody has told him that the social is over.'),
  ARMOURED: lore('vending machine', 'It has your money, and it has come for the rest.'),
  ELITE: lore('external examiner', 'This is less of a question and more of an assault.'),
  BOSS: lore('vice-chancellor', 'No complaint has ever got through to one. Leave.'),
};
