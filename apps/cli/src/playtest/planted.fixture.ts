// Two small games, each of which is sound until a fault is planted in it.
import { accept, defineGame, outcomeByScore, range, refuse, sees, z } from 'rollbook/engine';
import { game, hand, pile, secret } from 'rollbook/kit';

const CARDS = range(12).map((index) => index + 10);
const GOAL = 10;

/** In the kit: a race to 10 in steps of 1 to 3, with a card to draw or a number to hide on the way. */
export function race({
  onStep = undefined,
  mayMove = undefined,
  onDraw = undefined,
  onHide = undefined,
  ...parts
} = {}) {
  return game({
    id: 'race',
    title: 'Race',
    seats: { min: 2, max: 3 },
    options: { hard: z.boolean().default(false) },
    state: { total: z.int(), last: z.int(), deck: pile(z.int(), CARDS) },
    player: { cards: hand(z.int(), CARDS), number: secret(z.int().min(0).max(9)) },
    setup(state, { dice }) {
      state.deck = dice.shuffle(CARDS);
    },
    moves: {
      Step: {
        event: 'Stepped',
        open: true,
        if: (state) => mayMove?.(state) ?? true,
        choose: { by: z.int().min(1).max(3) },
        do(state, tools) {
          state.total += tools.by;
          onStep?.(state, tools);
          state.last = tools.by;
        },
      },
      Draw: {
        event: 'Drew',
        if: (state) => state.deck.length > 9 && (mayMove?.(state) ?? true),
        do(state, tools) {
          tools.me.cards.push(state.deck.pop());
          onDraw?.(state, tools);
        },
      },
      Hide: {
        event: 'Hid',
        if: (state) => state.total < 3 && (mayMove?.(state) ?? true),
        choose: { number: z.int().min(1).max(4) },
        do(state, tools) {
          tools.me.number = tools.number;
          onHide?.(state, tools);
        },
      },
    },
    outcome: ({ total }) => (total >= GOAL ? { reason: 'GOAL' } : null),
    bot: () => ({ type: 'Step', by: 3 }),
    ...parts,
  });
}

const card = z.int().nullable();

/** On the bare contract, with no scrambler: seats take turns to pass, or to draw from a shuffled deck until it is empty. */
export const drawing = {
  id: 'drawing',
  title: 'Drawing',
  seats: { min: 2, max: 2 },
  schemas: {
    action: z.discriminatedUnion('type', [
      z.object({ type: z.literal('Draw') }),
      z.object({ type: z.literal('Pass') }),
    ]),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('Shuffled'), deck: z.array(z.int()) }),
      z.object({ type: z.literal('Drew'), seat: z.int(), card }),
      z.object({ type: z.literal('Passed'), seat: z.int() }),
    ]),
    view: z.object({ left: z.int(), passes: z.int(), hands: z.array(z.array(card)), deck: z.array(z.int()) }),
  },
  initial: () => ({ deck: [], hands: [[], []], passes: 0, next: 0 }),
  setup: (_, { dice }) => [{ type: 'Shuffled', deck: dice.shuffle(CARDS) }],
  decide({ deck, passes }, { type }, { seat }) {
    if (type === 'Draw') return accept({ type: 'Drew', seat, card: deck[0] });
    return passes < 3 ? accept({ type: 'Passed', seat }) : refuse('no', 'a refusal need not be well worded');
  },
  evolve(state, event) {
    if (event.type === 'Shuffled') return { ...state, deck: event.deck };
    const next = 1 - event.seat;
    if (event.type === 'Passed') return { ...state, next, passes: state.passes + 1 };
    const hands = state.hands.with(event.seat, [...state.hands[event.seat], event.card]);
    return { ...state, next, hands, deck: state.deck.slice(1) };
  },
  view: ({ deck, hands, passes }, viewer) => ({
    left: deck.length,
    passes,
    hands: hands.map((cards, seat) => cards.map((each) => (sees(viewer, seat) ? each : null))),
    deck: viewer === 'everything' ? deck : [],
  }),
  redact(event, viewer) {
    if (event.type === 'Shuffled') return { ...event, deck: viewer === 'everything' ? event.deck : [] };
    return event.type === 'Drew' && !sees(viewer, event.seat) ? { ...event, card: null } : event;
  },
  legalActions: ({ passes }) => (passes < 3 ? [{ type: 'Draw' }, { type: 'Pass' }] : [{ type: 'Draw' }]),
  toAct: ({ next }) => [next],
  outcome: ({ hands }) => (hands.flat().length === CARDS.length ? outcomeByScore('EMPTY', [0, 0]) : null),
};

export const bare = (parts = {}) => defineGame({ ...drawing, ...parts });
