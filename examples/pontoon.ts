// Pontoon: get closest to the target without going over. Only you know your first two dice.
import { game, hand, range, sum, z } from 'rollbook/kit';

const die = z.int().min(1).max(6);

export default game({
  id: 'pontoon',
  title: 'Pontoon',
  seats: { min: 2, max: 4 },
  options: { target: z.int().min(13).max(100).default(21).describe('The total to aim at.') },
  player: { hidden: hand(die), open: z.array(die), standing: z.boolean() },
  show: { hidden: ({ players }) => players.every(({ standing }) => standing) },

  setup({ players }, { dice }) {
    for (const player of players) player.hidden = [dice.between(1, 6), dice.between(1, 6)];
  },

  moves: {
    Roll: {
      event: 'Rolled',
      open: true,
      choose: { count: z.int().min(1).max(3) },
      do({ options }, { me, count, dice, say }) {
        const faces = range(count).map(() => dice.roll(6));
        me.open.push(...faces);
        // Only the open dice end a hand, or its end would give the hidden ones away.
        me.standing = sum(me.open) >= options.target;
        say`${me} rolled ${faces.join(', ')}.`;
      },
    },
    Stand: {
      event: 'Stood',
      if: (_, { me }) => me.open.length > 0 || 'Roll once before you stand.',
      do(_, { me }) {
        me.standing = true;
      },
    },
  },

  phases: { round: { who: ({ players }) => players.filter(({ standing }) => !standing) } },

  outcome({ players, options }) {
    if (!players.every(({ standing }) => standing)) return null;
    const totals = players.map(({ hidden, open }) => sum(hidden) + sum(open));
    return { reason: 'ALL_STOOD', scores: totals.map((total) => (total > options.target ? 0 : total)) };
  },
});
