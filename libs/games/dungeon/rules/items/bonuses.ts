import { z } from 'zod';
import { int } from '../fields';

export const bonusesSchema = z
  .strictObject({
    att: int('Attack (ATT).'),
    def: int('Defence (DEF).'),
    per: int('Perception (PER).'),
    hp: int('Maximum hit points (HP).'),
  })
  .meta({ title: 'Bonuses', description: 'An amount of each of the four values that items change.' });

export type Bonuses = z.infer<typeof bonusesSchema>;

export function bonuses(att: number, def: number, per: number, hp: number): Bonuses {
  return { att, def, per, hp };
}

export function addBonuses(parts: readonly Bonuses[]): Bonuses {
  return parts.reduce(
    (total, { att, def, per, hp }) => bonuses(total.att + att, total.def + def, total.per + per, total.hp + hp),
    bonuses(0, 0, 0, 0),
  );
}

export function levelOf({ att, def, per, hp }: Bonuses): number {
  return att + def + per + hp;
}
