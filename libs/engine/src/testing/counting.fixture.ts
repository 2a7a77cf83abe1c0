import { z } from 'zod';
import { accept, defineGame, outcomeByScore, sees, updateAt } from '../index';

const type = z.enum(['Count', 'Roll', 'Shuffle']);
const counted = z.object({ type: z.literal('Counted'), seat: z.int(), secret: z.int(), by: z.int() });
const DRAWS = { Count: () => 1, Roll: (dice) => dice.roll(6), Shuffle: (dice) => dice.for('deck').between(1, 6) };

/** A game for tests of the table: each action adds to its seat's count, with or without dice, and notes a secret. */
export const countingParts = {
  id: 'counting',
  title: 'Counting',
  seats: { min: 1, max: 4 },
  schemas: {
    options: z.strictObject({ goal: z.int().default(999) }),
    action: z.discriminatedUnion(
      'type',
      type.options.map((name) => z.strictObject({ type: z.literal(name), secret: z.int().default(0) })),
    ),
    event: counted,
    seenEvent: counted.extend({ secret: z.int().nullable() }),
    view: z.object({ counts: z.array(z.int()), actions: z.array(z.int()) }),
  },
  initial: ({ options, seats }) => ({ goal: options.goal, counts: seats.map(() => 0), actions: seats.map(() => 0) }),
  decide: (_, { type, secret }, { seat, dice }) => accept({ type: 'Counted', seat, secret, by: DRAWS[type](dice) }),
  evolve: (state, { seat, by }) => ({
    ...state,
    counts: updateAt(state.counts, seat, (count) => count + by),
    actions: updateAt(state.actions, seat, (actions) => actions + 1),
  }),
  view: ({ counts, actions }) => ({ counts, actions }),
  redact: (event, viewer) => (sees(viewer, event.seat) ? event : { ...event, secret: null }),
  legalActions: () => [{ type: 'Count', secret: 0 }],
  toAct: ({ actions }) => [actions.indexOf(Math.min(...actions))],
  outcome: ({ counts, goal }) => (counts.some((count) => count >= goal) ? outcomeByScore('GOAL', counts) : null),
};

export const inTurn = defineGame(countingParts);

const roundOf = ({ actions }) => Math.floor(Math.min(...actions) / 2);

/** All act at once, twice in each round. */
export const atOnceParts = {
  ...countingParts,
  id: 'together',
  turn: roundOf,
  toAct: (state) => state.actions.flatMap((actions, seat) => (actions < 2 * roundOf(state) + 2 ? seat : [])),
};

export const atOnce = defineGame(atOnceParts);
