import { alarmsFor } from './alarms';

const turn = (subject, dueAt) => ({ kind: 'turn', subject, dueAt, token: 1 });
const [a, b, c] = [turn('a', 1010), turn('b', 1040), turn('c', 1060)];

it('gives timers that are due together one alarm, which is early for none of them', () => {
  expect(alarmsFor([b, c, a])).toMatchObject([
    { dueAt: 1040, timers: [b, a] },
    { dueAt: 1060, timers: [c] },
  ]);
});

it('names an alarm by its timers, in any order', () => {
  const idOf = (...timers) => alarmsFor(timers)[0].id;
  expect(idOf(a, b)).toBe(idOf(b, a));
  expect(new Set([idOf(a), idOf(b), idOf(a, b), idOf(a, turn('b', 1041))]).size).toBe(4);
});
