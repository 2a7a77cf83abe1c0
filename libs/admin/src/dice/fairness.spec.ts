import { chanceOfFair, chiSquareTail } from './fairness';

it.each([
  [3.841, 1, 0.05],
  [11.07, 5, 0.05],
  [20.515, 5, 0.001],
  [36.191, 19, 0.01],
  [98.334, 99, 0.5],
])('puts a chi-square of %d with %d degrees at its tabled %d', (chiSquare, degrees, tail) => {
  expect(chiSquareTail(chiSquare, degrees)).toBeCloseTo(tail, 4);
});

it('tells an even die from a loaded one, and says nothing of a few rolls', () => {
  expect(chanceOfFair([10, 10, 10, 10, 10, 10])).toBe(1);
  expect(chanceOfFair([5, 5, 5, 5, 5, 35])).toBeLessThan(1e-9);
  expect(chanceOfFair([0, 0, 0, 0, 0, 1e9])).toBe(0);
  expect(chanceOfFair([0, 0, 0, 0, 0, 29])).toBeNull();
});
