// The type checker runs this file: each mistake below must be an error, and each other line must pass.
import { game, hand, secret, z } from './src';

const card = z.enum(['2C', 'QS']);
const parts = { id: 'typed', title: 'Typed', seats: 2, outcome: () => null };

export const typed = game({
  ...parts,
  options: { goal: z.int().default(3) },
  state: { top: card.nullable() },
  player: { cards: hand(card), plan: secret(z.string()), score: z.int() },
  moves: {
    Play: {
      event: 'CardPlayed',
      choose: { card: { of: card, from: (_, { me }) => me.cards }, twice: z.boolean().optional() },
      do(state, { me, card, twice }) {
        state.top = card;
        me.score += twice ? state.options.goal : 1;
        // @ts-expect-error A part takes only what its schema allows.
        state.top = 'AH';
        // @ts-expect-error The options are fixed.
        state.options.goal = 4;
        // @ts-expect-error There is no such part.
        me.coins = 1;
      },
    },
    Pass: { event: 'Passed' },
  },
  phases: { first: { moves: ['Pass'], end: () => 'second' }, second: {} },
});

type View = ReturnType<typeof typed.view>;
type Seen = ReturnType<typeof typed.redact>;
type Action = ReturnType<typeof typed.bot>;

export const actions: Action[] = [
  { type: 'Pass' },
  { type: 'Play', card: 'QS' },
  // @ts-expect-error A choice is missing.
  { type: 'Play' },
  // @ts-expect-error There is no such move.
  { type: 'Draw' },
];

export const played = (event: Seen): '2C' | 'QS' | null => (event.type === 'CardPlayed' ? event.card : null);
export const phase = (view: View): 'first' | 'second' => view.flow.phase;
// @ts-expect-error A view may hide a card.
export const cards = (view: View): string[] => view.players.flatMap((player) => player.cards);
// @ts-expect-error A view may hide a secret.
export const plans = (view: View): string[] => view.players.map((player) => player.plan);

const moves = { Pass: { event: 'Passed' } };

// @ts-expect-error There is no such move.
game({ ...parts, moves, phases: { first: { moves: ['Draw'] } } });
// @ts-expect-error There is no such phase.
game({ ...parts, moves, phases: { first: { end: () => 'third' } } });
// @ts-expect-error The part is no secret.
game({ ...parts, moves, player: { score: z.int(), cards: hand(card) }, show: { score: () => true } });
// @ts-expect-error A choice comes from values of its schema.
game({ ...parts, moves: { Play: { event: 'Played', choose: { card: { of: card, from: () => [7] } } } } });
// @ts-expect-error A move names its event.
game({ ...parts, moves: { Pass: {} } });
// @ts-expect-error A move has no such part.
game({ ...parts, moves: { Pass: { event: 'Passed', run: () => null } } });
