import { z } from 'zod';
import { accept, defineGame, itemAt, outcomeByScore, range, refuse, sees, updateAt } from '../index';

const number = z.int().min(1).max(6);
const action = z.strictObject({ type: z.literal('Guess'), number });
const dealt = z.object({ type: z.literal('Dealt'), seat: z.int(), number });
const guessed = z.object({ type: z.literal('Guessed'), seat: z.int(), number, points: z.int() });

/** A small game for the engine's own tests: guess the next seat's hidden number, and roll a die for points. */
export const guessingParts = {
  id: 'guessing',
  title: 'Guessing',
  seats: { min: 2, max: 3 },
  schemas: {
    options: z.strictObject({ goal: z.int().default(20) }),
    action,
    event: z.discriminatedUnion('type', [dealt, guessed]),
    seenEvent: z.discriminatedUnion('type', [dealt.extend({ number: number.nullable() }), guessed]),
    view: z.object({ numbers: z.array(number.nullable()), scores: z.array(z.int()), last: number.nullable() }),
  },
  initial: ({ options, seats }) => ({
    goal: options.goal,
    numbers: seats.map(() => 1),
    scores: seats.map(() => 0),
    next: 0,
    last: null,
  }),
  setup: ({ seats }, { dice }) => seats.map((_, seat) => ({ type: 'Dealt', seat, number: dice.between(1, 6) })),
  decide(state, { number }, { seat, dice }) {
    if (number === state.last) return refuse('JUST_GUESSED', `${number} has just been guessed.`);
    const rival = (seat + 1) % state.numbers.length;
    if (itemAt(state.numbers, rival) !== number) return accept({ type: 'Guessed', seat, number, points: 0 });
    return accept(
      { type: 'Guessed', seat, number, points: dice.roll(6) },
      { type: 'Dealt', seat: rival, number: dice.between(1, 6) },
    );
  },
  evolve: (state, event) =>
    event.type === 'Dealt'
      ? { ...state, numbers: state.numbers.with(event.seat, event.number) }
      : {
          ...state,
          scores: updateAt(state.scores, event.seat, (score) => score + event.points),
          next: (event.seat + 1) % state.scores.length,
          last: event.number,
        },
  view: ({ numbers, scores, last }, viewer) => ({
    numbers: numbers.map((number, seat) => (sees(viewer, seat) ? number : null)),
    scores,
    last,
  }),
  redact: (event, viewer) =>
    event.type === 'Dealt' && !sees(viewer, event.seat) ? { type: 'Dealt', seat: event.seat, number: null } : event,
  legalActions: (view) =>
    range(6).flatMap((index) => (index + 1 === view.last ? [] : { type: 'Guess', number: index + 1 })),
  toAct: (state) => [state.next],
  outcome: ({ scores, goal }) => (scores.some((score) => score >= goal) ? outcomeByScore('GOAL', scores) : null),
};

export const guessing = defineGame(guessingParts);

export const PAIRS = [
  [0, 2],
  [1, 3],
];

/** The same for two pairs, whose points add up. */
export const partnersParts = {
  ...guessingParts,
  id: 'partners',
  title: 'Partners',
  seats: { min: 4, max: 4 },
  teams: () => PAIRS,
  outcome: ({ scores, goal }) =>
    guessingParts.outcome({ goal, scores: scores.map((score, seat) => score + scores[(seat + 2) % 4]) }),
};

export const partners = defineGame(partnersParts);

export const guessingSecrets = {
  scrambleState: (state, viewer, dice) => ({
    ...state,
    numbers: state.numbers.map((number, seat) => (sees(viewer, seat) ? number : dice.between(1, 6))),
  }),
  scrambleEvent: (event, viewer, dice) =>
    event.type === 'Dealt' && !sees(viewer, event.seat) ? { ...event, number: dice.between(1, 6) } : event,
};
