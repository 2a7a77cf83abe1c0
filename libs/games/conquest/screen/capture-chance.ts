import { range, sum } from 'rollbook/engine';
import { defendDiceFor, MAX_ATTACKERS, MIN_ATTACKERS, rollOdds, type RollOutcome } from '../rules';

const known = new Map<string, RollOutcome[]>();

/** The results of one roll. They are counted once, since that takes thousands of throws. */
export function oddsOf(committed: number, defenders: number): RollOutcome[] {
  const dice = [committed - 1, defendDiceFor(defenders)] as const;
  const odds = known.get(dice.join()) ?? rollOdds(...dice);
  known.set(dice.join(), odds);
  return odds;
}

/** The chance of a capture when rolling the most dice until one side is spent. `attackers` includes the unit that stays. */
export function captureChance(attackers: number, defenders: number): number {
  const chances = range(attackers + 1).map(() => [1]);
  for (const [left, row] of chances.entries()) {
    for (let holding = 1; holding <= defenders; holding++) {
      const odds = left < MIN_ATTACKERS ? [] : oddsOf(Math.min(left, MAX_ATTACKERS), holding);
      const after = ({ attackerLoses, defenderLoses }: RollOutcome) =>
        chances[left - attackerLoses]?.[holding - defenderLoses] ?? 0;
      row.push(sum(odds.map((roll) => roll.probability * after(roll))));
    }
  }
  return chances[attackers]?.[defenders] ?? 0;
}
