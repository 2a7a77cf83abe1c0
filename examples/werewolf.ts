// By night the wolves attack and the seer looks at one player. By day all vote on whom to banish.
import { bestOf, game, itemAt, pile, range, seat, secret, z, type PlayerOf, type Seat } from 'rollbook/kit';

const role = z.enum(['VILLAGER', 'WOLF', 'SEER']);
const rolesFor = (seats: number) =>
  range(seats).map((index) => (index === 0 ? 'SEER' : index <= (seats < 7 ? 1 : 2) ? 'WOLF' : 'VILLAGER'));

const player = {
  role: secret(role, rolesFor),
  seen: secret(z.array(seat).describe('The seats that a seer has looked at.')),
  out: z.boolean(),
};
type Player = PlayerOf<typeof player>;

const living = ({ players }: { players: readonly Player[] }) => players.filter(({ out }) => !out);
const othersThan = (me: Player, players: readonly Player[]) =>
  living({ players }).flatMap(({ seat }) => (seat === me.seat ? [] : seat));
const count = (seats: readonly Seat[], seat: Seat) => seats.filter((other) => other === seat).length;

export default game({
  id: 'werewolf',
  title: 'Werewolf',
  seats: { min: 5, max: 10 },
  state: { attacks: pile(seat), votes: z.array(seat) },
  player,
  show: {
    role: (_, { owner, viewer }) =>
      owner.out ||
      (viewer !== null && (viewer.seen.includes(owner.seat) || (viewer.role === 'WOLF' && owner.role === 'WOLF'))),
  },

  setup({ players }, { dice }) {
    const roles = dice.shuffle(rolesFor(players.length));
    for (const each of players) each.role = itemAt(roles, each.seat);
  },

  moves: {
    Attack: {
      event: 'Attacked',
      if: (_, { me }) => me.role === 'WOLF' || 'Only a wolf attacks.',
      choose: {
        victim: {
          of: seat,
          from: (state) => living(state).flatMap(({ seat, role }) => (role === 'WOLF' ? [] : seat)),
        },
      },
      do: ({ attacks }, { victim }) => attacks.push(victim),
    },
    Look: {
      event: 'Looked',
      if: (_, { me }) => me.role === 'SEER' || 'Only the seer looks.',
      choose: { suspect: { of: seat, from: ({ players }, { me }) => othersThan(me, players) } },
      do: (_, { me, suspect }) => me.seen.push(suspect),
    },
    Sleep: { event: 'Slept', if: (_, { me }) => me.role === 'VILLAGER' || 'You have work to do tonight.' },
    Vote: {
      event: 'Voted',
      open: true,
      choose: { against: { of: seat, from: ({ players }, { me }) => othersThan(me, players) } },
      do: ({ votes }, { against }) => votes.push(against),
    },
  },

  phases: {
    // All who live are asked, so that the wait gives no role away.
    night: {
      order: 'sealed',
      who: living,
      moves: ['Attack', 'Look', 'Sleep'],
      end({ attacks, players }, { dice, say }) {
        const victim = itemAt(players, dice.pick(attacks.splice(0)));
        victim.out = true;
        say`${victim} did not live to see the morning.`;
      },
    },
    day: {
      order: 'sealed',
      who: living,
      moves: ['Vote'],
      end(state, { say }) {
        const votes = state.votes.splice(0);
        const most = bestOf(votes, (seat) => count(votes, seat)) ?? 0;
        if (votes.some((seat) => seat !== most && count(votes, seat) === count(votes, most))) {
          say`The vote was tied.`;
          return;
        }
        const banished = itemAt(state.players, most);
        banished.out = true;
        say`${banished} was banished, and was a ${banished.role.toLowerCase()}.`;
      },
    },
  },

  outcome(state) {
    const wolves = living(state).filter(({ role }) => role === 'WOLF').length;
    if (wolves > 0 && wolves * 2 < living(state).length) return null;
    const winners = state.players.flatMap(({ seat, role }) => ((role === 'WOLF') === wolves > 0 ? seat : []));
    return { reason: wolves > 0 ? 'WOLVES_RULE' : 'WOLVES_GONE', winners };
  },
});
