import { itemAt, ranksOf } from '@rollbook/engine';
import { rate, rating, type Rating } from 'openskill';

/** OpenSkill's belief about a player: a mean and its uncertainty. */
export type Skill = Rating;

export const NEWCOMER: Skill = rating();

/** Puts a newcomer at 1500, where players of other games expect to begin. */
const POINTS_PER_UNIT = 60;

export function pointsOf(units: number): number {
  return Math.round(units * POINTS_PER_UNIT);
}

export interface Result {
  readonly ranks: readonly number[];
  readonly forfeited: readonly number[];
}

/** By seat. Those who resigned or abandoned share the last place, however well their stand-ins played. */
export function placesOf({ ranks, forfeited }: Result): number[] {
  return ranksOf(ranks.map((rank, seat) => (forfeited.includes(seat) ? [0, 0] : [1, -rank])));
}

/** By seat. A forfeit is rated as a loss to everyone, since a tie with another who left could gain points. */
export function skillsAfter(skills: readonly Skill[], result: Result): Skill[] {
  const places = placesOf(result);
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return skills.map((_, seat) => {
    const rank = result.forfeited.includes(seat) ? places.with(seat, skills.length + 1) : places;
    return itemAt(itemAt(rate(teams, { rank }), seat), 0);
  });
}
