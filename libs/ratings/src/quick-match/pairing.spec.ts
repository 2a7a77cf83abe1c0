import fc from 'fast-check';
import { nextReviewAt, reachOf, tablesAmong } from './pairing';

const queueOf = (ratings, seats = 2) => ratings.map((rating) => ({ account: `${rating}`, rating, seats, since: 0 }));
const tables = (seekers, seconds) => tablesAmong(seekers, seconds * 1000).map((table) => table.map((s) => s.rating));

describe('pairing', () => {
  it('gives the longest wait the nearest rating', () => {
    expect(tables(queueOf([1500, 1590, 1480]), 0)).toEqual([[1500, 1480]]);
  });

  it('widens by 50 points every five seconds, and to anyone after two minutes', () => {
    expect([19, 20].map((seconds) => tables(queueOf([1500, 1800]), seconds).length)).toEqual([0, 1]);
    expect([119, 120].map((seconds) => tables(queueOf([100, 3000]), seconds).length)).toEqual([0, 1]);
  });

  it('needs every two at a table to be near', () => {
    expect(tables(queueOf([1500, 1410, 1590], 3), 0)).toEqual([]);
    expect(tables(queueOf([1500, 1410, 1590], 3), 10)).toEqual([[1500, 1410, 1590]]);
  });

  it('keeps apart two of whom one blocks the other, also when a third chooses the table', () => {
    const keptApart = (...pair) => pair.toSorted().join() === '1510,1520';
    const seated = (seekers) => tablesAmong(seekers, 0, keptApart).map((table) => table.map(({ rating }) => rating));
    expect(seated(queueOf([1510, 1520, 1590]))).toEqual([[1510, 1590]]);
    expect(seated(queueOf([1500, 1510, 1520, 1590], 3))).toEqual([[1500, 1510, 1590]]);
  });

  it('looks again soon only while there are enough for a table', () => {
    expect(nextReviewAt([], 0)).toBeNull();
    expect(nextReviewAt(queueOf([1000, 2000]), 0)).toBe(5000);
    expect(nextReviewAt(queueOf([1000, 2000], 3), 0)).toBe(30_000);
    expect(nextReviewAt(queueOf([1000]), 30_000)).toBe(90_000);
  });

  it('seats nobody twice, and only at a full table of the wanted size and within reach', () => {
    const now = 60_000;
    const seeker = fc.record({
      rating: fc.integer({ min: 1000, max: 2000 }),
      seats: fc.integer({ min: 2, max: 4 }),
      since: fc.nat(now),
    });
    const isSound = (seekers) => {
      const seated = tablesAmong(seekers, now);
      expect(new Set(seated.flat()).size).toBe(seated.flat().length);
      for (const table of seated) {
        const ratings = table.map(({ rating }) => rating);
        expect(table.map(({ seats }) => seats)).toEqual(table.map(() => table.length));
        expect(Math.max(...ratings) - Math.min(...ratings)).toBeLessThanOrEqual(
          Math.max(...table.map((one) => reachOf(one, now))),
        );
      }
    };
    fc.assert(fc.property(fc.array(seeker, { minLength: 10, maxLength: 40 }), isSound), { seed: 1 });
  });
});
