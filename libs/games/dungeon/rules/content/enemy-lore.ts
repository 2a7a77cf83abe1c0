import type { Lore } from './item-lore';

export const ENEMY_TYPES = ['VERMIN', 'PEST', 'BRUTE', 'ARMOURED', 'ELITE', 'BOSS'] as const;
export type EnemyType = (typeof ENEMY_TYPES)[number];

export const ENEMY_LORE: Readonly<Record<EnemyType, Lore & { readonly plural: string }>> = {
  VERMIN: {
    name: 'silverfish',
    plural: 'silverfish',
    description: 'It has digested more of the syllabus than any student.',
  },
  PEST: {
    name: 'goose',
    plural: 'geese',
    description: 'It ran the place before, but now it is official.',
  },
  BRUTE: {
    name: 'rugby captain',
    plural: 'rugby captains',
    description: 'Nobody has told him that the social is over.',
  },
  ARMOURED: {
    name: 'vending machine',
    plural: 'vending machines',
    description: 'It has your money, and it has come for the rest.',
  },
  ELITE: {
    name: 'external examiner',
    plural: 'external examiners',
    description: 'This is less of a question and more of an assault.',
  },
  BOSS: {
    name: 'vice-chancellor',
    plural: 'vice-chancellors',
    description: 'No complaint has ever got through to one. Leave.',
  },
};
