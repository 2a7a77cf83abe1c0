import fc from 'fast-check';
import { NEWCOMER, placesOf, pointsOf, skillsAfter } from './skill';

describe('skill', () => {
  it("moves two newcomers as OpenSkill's Plackett-Luce model does", () => {
    const after = skillsAfter([NEWCOMER, NEWCOMER], { ranks: [2, 1], forfeited: [] });
    expect(after.map(({ mu }) => pointsOf(mu))).toEqual([1342, 1658]);
  });

  it('leaves equals who draw where they were, but surer', () => {
    const [one, other] = skillsAfter([NEWCOMER, NEWCOMER], { ranks: [1, 1], forfeited: [] });
    expect([pointsOf(one.mu), pointsOf(other.mu)]).toEqual([1500, 1500]);
    expect(one.sigma).toBeLessThan(NEWCOMER.sigma);
  });

  it('puts a seat whose stand-in won in the last place', () => {
    expect(placesOf({ ranks: [1, 3, 2, 4], forfeited: [0, 3] })).toEqual([3, 2, 1, 3]);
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
      const after = skillsAfter(seats, { ranks: seats.map(({ rank }) => rank), forfeited });
      for (const index of forfeited) expect(after[index].mu).toBeLessThan(seats[index].mu);
    };
    fc.assert(fc.property(fc.array(seat, { minLength: 2, maxLength: 4 }), costsSomething), { seed: 1 });
  });
});
