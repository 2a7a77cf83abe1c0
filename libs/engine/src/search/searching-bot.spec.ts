import { z } from 'zod';
import { accept } from '../decision';
import { publicDice } from '../dice/seeded-dice';
import { defineGame } from '../game/define-game';
import { outcomeByScore } from '../game/outcome';
import { randomStrategy, strategyOf } from '../simulation/play-out';
import { simulate } from '../simulation/simulate';

const count = z.int();

/** Each takes one to three of the sticks, and who takes the last wins. */
const parts = {
  id: 'sticks',
  title: 'Sticks',
  seats: { min: 2, max: 2 },
  schemas: {
    action: z.object({ type: z.literal('Take'), count }),
    event: z.object({ type: z.literal('Taken'), count }),
    view: z.object({ left: count, next: count }),
  },
  initial: () => ({ left: 13, next: 0 }),
  decide: (_, { count }) => accept({ type: 'Taken', count }),
  evolve: ({ left, next }, { count }) => ({ left: left - count, next: 1 - next }),
  view: (state) => state,
  redact: (event) => event,
  legalActions: ({ left }) => [1, 2, 3].filter((count) => count <= left).map((count) => ({ type: 'Take', count })),
  toAct: ({ next }) => [next],
  outcome: ({ left, next }) => (left > 0 ? null : outcomeByScore('LAST_STICK', [next, 1 - next])),
};
const sticks = defineGame({ ...parts, guess: (view) => view });

describe('a game on the bare contract', () => {
  it('gets a bot that searches if it can guess a state, and has no bot of its own', () => {
    const games = [sticks, defineGame(parts), defineGame({ ...parts, guess: (view) => view, bot: () => ({}) })];
    expect(games.map(({ searches }) => searches)).toEqual([true, false, false]);
  });

  it.each([5, 6, 7, 9, 10, 11, 13])('has a hard bot that leaves a multiple of four from %i sticks', (left) => {
    expect(sticks.bot({ left, next: 0 }, publicDice(left), 0, 'HARD').count).toBe(left % 4);
  });

  it('can have its levels set against each other', () => {
    const winsOf = (...strategies) => simulate(sticks, { matches: 10, seed: 'levels', strategies }).winsBySeat;
    expect(winsOf(strategyOf('HARD'), strategyOf('EASY'))).toEqual([10, 0]);
    expect(winsOf(randomStrategy, strategyOf('NORMAL'))[1]).toBeGreaterThan(7);
  });
});
