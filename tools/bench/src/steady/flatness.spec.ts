import { trendsIn } from './flatness';

const slack = { share: 0.1, plus: 2 };
const trendOf = (...values) => trendsIn(values.map((value) => [{ what: 'heap', unit: 'MB', value, slack }]))[0];

describe('a figure of steady play', () => {
  it('is flat when it rises only while the node warms up, or for a moment', () => {
    expect(trendOf(10, 50, 80, 100, 100, 100, 100, 300, 100, 112, 300, 100)).toMatchObject({ late: 112, flat: true });
  });

  it('is not flat when it goes on rising', () => {
    expect(trendOf(97, 100, 106, 113)).toMatchObject({ early: 100, late: 113, flat: false });
  });

  it('is not flat when it could not be measured, as when play has stopped', () => {
    expect(trendOf(100, 100, NaN, 100).flat).toBe(false);
  });

  it('is not judged when it is history', () => {
    expect(trendsIn([1, 2, 3, 4].map((value) => [{ what: 'events', unit: 'rows', value }]))).toEqual([]);
  });
});
