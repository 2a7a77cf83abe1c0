import { resultsOf } from 'rollbook/engine';
import fc from 'fast-check';
import { NEWCOMER, pointsOf, skillsAfter } from './skill';

const after = (skills, ranks, forfeited = []) => skillsAfter(skills, resultsOf({ winners: [], ranks }, forfeited));
const gainsOfNewcomers = (ranks, forfeited = []) =>
  after(
    ranks.map(() => NEWCOMER),
    ranks,
    forfeited,
  ).map(({ mu }) => pointsOf(mu) - 1500);

describe('skill', () => {
  it("moves newcomers as OpenSkill's Plackett-Luce model does", () => {
    expect(gainsOfNewcomers([2, 1])).toEqual([-158, 158]);
    expect(gainsOfNewcomers([1, 2, 3, 4])).toEqual([168, 93, -19, -242]);
  });

  it('leaves equals who draw where they were, but surer', () => {
    const [one, other] = after([NEWCOMER, NEWCOMER], [1, 1]);
    expect([pointsOf(one.mu), pointsOf(other.mu)]).toEqual([1500, 1500]);
    expect(one.sigma).toBeLessThan(NEWCOMER.sigma);
  });

  it('gives equals who tie the mean of the places that they share', () => {
    expect(gainsOfNewcomers([1, 1, 3, 4])).toEqual([130, 130, -19, -242]);
    expect(gainsOfNewcomers([2, 2, 1, 2])).toEqual([-56, -56, 168, -56]);
  });

  it('gives equals at least 25 points more for a better place, at tables of up to six', () => {
    const isOrdered = (ranks) => {
      const gains = gainsOfNewcomers(ranks);
      for (const [one, rank] of ranks.entries()) {
        for (const [other, gain] of gains.entries()) {
          if (rank < ranks[other]) expect(gains[one] - gain).toBeGreaterThanOrEqual(25);
        }
      }
    };
    fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 6 }), isOrdered), {
      seed: 1,
    });
  });

  it('rates a seat whose stand-in won as the last', () => {
    expect(gainsOfNewcomers([1, 3, 2, 4], [0, 3])).toEqual([-242, 93, 168, -242]);
  });

  it('rates partners as a side, by the strength of both, and a partner who resigned as a loser', () => {
    const teams = [
      [0, 2],
      [1, 3],
    ];
    const gains = (skills, forfeited) =>
      skillsAfter(skills, resultsOf({ winners: [0, 2], ranks: [1, 2, 1, 2], teams }, forfeited), teams).map(
        ({ mu }, seat) => pointsOf(mu - skills[seat].mu),
      );
    const newcomers = Array(4).fill(NEWCOMER);
    expect(gains(newcomers, [])).toEqual([118, -118, 118, -118]);
    expect(gains(newcomers, [2])).toEqual([118, -118, -118, -118]);
    expect(gains(newcomers.with(2, { ...NEWCOMER, mu: 40 }), [])[0]).toBeLessThan(118);
  });

  it('always costs a forfeit something, whoever else forfeited', () => {
    const seat = fc.record({
      mu: fc.integer({ min: 5, max: 45 }),
      sigma: fc.integer({ min: 1, max: 8 }),
      rank: fc.integer({ min: 1, max: 4 }),
      left: fc.boolean(),
    });
    const costsSomething = (seats) => {
      const forfeited = seats.flatMap(({ left }, index) => (left ? index : []));
      const skills = after(
        seats,
        seats.map(({ rank }) => rank),
        forfeited,
      );
      for (const index of forfeited) expect(skills[index].mu).toBeLessThan(seats[index].mu);
    };
    fc.assert(fc.property(fc.array(seat, { minLength: 2, maxLength: 4 }), costsSomething), { seed: 1 });
  });
});
