import { itemAt, range, sidesOf, sum, type SeatResult, type Teams } from 'rollbook/engine';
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
 * The new skills, by seat. Partners are rated as one side. OpenSkill splits the gain of a tie among the tied, so no tie
 * is passed to it: a tied side is rated once in each place that it shares, and gets the mean. A forfeit counts as a
 * loss to every other side, or two who forfeit could gain from their tie.
 */
export function skillsAfter(skills: readonly Skill[], results: readonly SeatResult[], teams?: Teams): Skill[] {
  const inOrder = sidesOf(teams, skills.length)
    .map((seats) => ({
      seats,
      place: Math.min(...seats.map((seat) => itemAt(results, seat).place)),
      members: seats.map((seat) => itemAt(skills, seat)),
    }))
    .sort((one, other) => one.place - other.place || strengthOf(other.members) - strengthOf(one.members));
  return results.map(({ place, result }, seat) => {
    const own = inOrder.findIndex(({ seats }) => seats.includes(seat));
    const side = itemAt(inOrder, own);
    const others = inOrder.toSpliced(own, 1);
    const shared = range(inOrder.length).filter((index) => itemAt(inOrder, index).place === place);
    const rated = (result === 'FORFEITED' ? [others.length] : shared).map((index) => {
      const ranking = others
        .toSpliced(index, 0, side)
        .map(({ members }) => members.map(({ mu, sigma }) => ({ mu, sigma })));
      return itemAt(itemAt(rate(ranking), index), side.seats.indexOf(seat));
    });
    const mean = (part: keyof Skill) => sum(rated.map((skill) => skill[part])) / rated.length;
    return { mu: mean('mu'), sigma: mean('sigma') };
  });
}

const strengthOf = (members: readonly Skill[]) => sum(members.map(({ mu }) => mu));
