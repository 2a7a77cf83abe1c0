import { hitChance, type CharacterView, type EnemyView } from '../rules';

/** The chance that one round of the enemies' blows takes the last hit point. */
export function deathChance(
  { hp, def }: Pick<CharacterView, 'hp' | 'def'>,
  enemies: readonly Pick<EnemyView, 'att' | 'damage'>[],
): number {
  let byDamage = new Map([[0, 1]]);
  for (const { att, damage } of enemies) {
    const hit = hitChance(att, def);
    const next = new Map<number, number>();
    const add = (taken: number, chance: number) => next.set(taken, (next.get(taken) ?? 0) + chance);
    for (const [taken, chance] of byDamage) {
      add(taken, chance * (1 - hit));
      add(Math.min(hp, taken + damage), chance * hit);
    }
    byDamage = next;
  }
  return byDamage.get(hp) ?? 0;
}

/** Only what is impossible is 0%, and only what is certain is 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance > 0.99 && chance < 1 - 1e-9 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}
