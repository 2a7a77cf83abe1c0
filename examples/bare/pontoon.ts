// Pontoon: get closest to the target without going over. Only you know your first two dice.
import { accept, defineGame, itemAt, outcomeByScore, range, refuse, sees, sum, updateAt, z } from 'rollbook/engine';

const seat = z.int().describe('Whose hand it is.');
const hidden = z.array(z.int()).describe('The hidden dice; empty for anyone who may not see them.');
const open = z.array(z.int()).describe('Dice that everyone sees.');
const hand = z.object({ hidden, open, standing: z.boolean().describe('Whether it rolls no more.') });
const target = z.int().min(13).max(100).describe('The total to aim at.');

const schemas = {
  options: z.strictObject({ target: target.default(21) }),
  action: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('Roll'), count: z.int().min(1).max(3) }).describe('Rolls 1 to 3 dice openly.'),
    z.strictObject({ type: z.literal('Stand') }).describe('Keeps the hand as it is.'),
  ]),
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('Dealt'), seat, hidden }).describe('A seat got its hidden dice.'),
    z.object({ type: z.literal('Rolled'), seat, open }).describe('A seat rolled.'),
    z.object({ type: z.literal('Stood'), seat }).describe('A seat will roll no more.'),
  ]),
  view: z.object({ target, hands: z.array(hand).meta({ description: 'By seat.', perSeat: true }) }),
};

type Hand = z.infer<typeof hand>;
type Event = z.infer<typeof schemas.event>;

const total = ({ hidden, open }: Hand) => sum(hidden) + sum(open);
export const isOver = (hands: Hand[]) => hands.every(({ standing }) => standing);

function handAfter(hand: Hand, event: Event): Hand {
  if (event.type === 'Dealt') return { ...hand, hidden: event.hidden };
  return event.type === 'Rolled' ? { ...hand, open: [...hand.open, ...event.open] } : { ...hand, standing: true };
}

export default defineGame({
  id: 'pontoon',
  title: 'Pontoon',
  seats: { min: 2, max: 4 },
  schemas,

  initial: ({ options, seats }) => ({
    target: options.target,
    hands: seats.map((): Hand => ({ hidden: [], open: [], standing: false })),
    last: seats.length - 1,
  }),
  setup: ({ seats }, { dice }) =>
    seats.map((_, seat) => ({ type: 'Dealt', seat, hidden: [dice.between(1, 6), dice.between(1, 6)] })),

  decide({ hands, target }, action, { seat, dice }) {
    const shown = sum(itemAt(hands, seat).open);
    if (action.type === 'Stand') {
      return shown > 0 ? accept({ type: 'Stood', seat }) : refuse('ROLL_FIRST', 'Roll once before you stand.');
    }
    const rolled: Event = { type: 'Rolled', seat, open: range(action.count).map(() => dice.roll(6)) };
    // Only the open dice end a hand, or its end would give the hidden ones away.
    return shown + sum(rolled.open) < target ? accept(rolled) : accept<Event>(rolled, { type: 'Stood', seat });
  },
  evolve: ({ target, hands }, event) => ({
    target,
    hands: updateAt(hands, event.seat, (hand) => handAfter(hand, event)),
    last: event.seat,
  }),

  view: ({ target, hands }, viewer) => ({
    target,
    hands: hands.map(({ hidden, open, standing }, seat) => ({
      hidden: sees(viewer, seat) || isOver(hands) ? hidden : [],
      open,
      standing,
    })),
  }),
  redact: (event, viewer) =>
    event.type === 'Dealt' && !sees(viewer, event.seat) ? { type: 'Dealt', seat: event.seat, hidden: [] } : event,

  legalActions({ hands }, seat) {
    const rolls = [1, 2, 3].map((count) => ({ type: 'Roll' as const, count }));
    return itemAt(hands, seat).open.length === 0 ? rolls : [...rolls, { type: 'Stand' }];
  },
  toAct({ hands, last }) {
    const clockwise = range(hands.length).map((step) => (last + 1 + step) % hands.length);
    return clockwise.filter((seat) => !itemAt(hands, seat).standing).slice(0, 1);
  },
  outcome({ hands, target }) {
    const scores = hands.map((hand) => (total(hand) > target ? 0 : total(hand)));
    return isOver(hands) ? outcomeByScore('ALL_STOOD', scores) : null;
  },
});
