import { itemAt, range, type SeatResult } from 'rollbook/engine';
import { rate, rating, type Rating } from 'openskill';

/** OpenSkill's belief about a player: a mean and its uncertainty. */
export type Skill = Rating;

export const NEWCOMER: Skill = rating();

/** Puts a newcomer at 1500, where players of other games expect to begin. */
const POINTS_PER_UNIT = 60;

export function pointsOf(units: number): number {
  return Math.round(units * POINTS_PER_UNIT);
}

/**
 * By seat. OpenSkill divides the gain of a tie among those who share it, so it is given none: a seat is rated once in
 * each place that it shares, and gets the mean. A forfeit is a loss to everyone, or a tie with another could gain.
 */
export function skillsAfter(skills: readonly Skill[], results: readonly SeatResult[]): Skill[] {
  const placeOf = (seat: number) => itemAt(results, seat).place;
  const inOrder = range(skills.length).sort(
    (one, other) => placeOf(one) - placeOf(other) || itemAt(skills, other).mu - itemAt(skills, one).mu,
  );
  return results.map(({ place, result }, seat) => {
    const others = inOrder.filter((other) => other !== seat).map((other) => itemAt(skills, other));
    const shared = range(skills.length).filter((index) => placeOf(itemAt(inOrder, index)) === place);
    const rated = (result === 'FORFEITED' ? [others.length] : shared).map((index) => {
      const teams = others.toSpliced(index, 0, itemAt(skills, seat)).map(({ mu, sigma }) => [{ mu, sigma }]);
      return itemAt(itemAt(rate(teams), index), 0);
    });
    const mean = (part: keyof Skill) => rated.reduce((sum, skill) => sum + skill[part], 0) / rated.length;
    return { mu: mean('mu'), sigma: mean('sigma') };
  });
}
