// Five lots go to the highest sealed bid. Two seats secretly hold a veto, which can undo one sale to a rival.
import { between, bestOf, game, itemAt, pile, seat, secret, z } from 'rollbook/kit';

const LOTS = [10, 20, 30, 40, 50, 60, 70];
const lot = z.int().meta({ description: 'What a lot is worth.' });
const vetoesFor = (seats: number) => Array.from({ length: seats }, (_, index) => index < 2);

export default game({
  id: 'auction',
  title: 'Auction',
  seats: { min: 3, max: 5 },
  state: {
    lots: pile(lot, LOTS),
    onSale: lot.nullable(),
    best: z.object({ seat, amount: z.int() }).nullable().describe('The highest bid, once all are in.'),
    unsold: z.array(lot),
  },
  player: { coins: z.int().default(120), won: z.array(lot), bid: z.int(), veto: secret(z.boolean(), vetoesFor) },

  setup(state, { dice }) {
    state.lots = dice.shuffle(LOTS).slice(0, 5);
    const vetoes = dice.shuffle(vetoesFor(state.players.length));
    for (const player of state.players) player.veto = itemAt(vetoes, player.seat);
  },

  moves: {
    Bid: {
      event: 'BidShown',
      open: true,
      choose: { amount: { of: z.int(), from: (_, { me }) => between(0, me.coins) } },
      do(_, { me, amount }) {
        me.bid = amount;
      },
    },
    Veto: {
      event: 'SaleVetoed',
      if: (_, { me }) => me.veto || 'You hold no veto.',
      do(state, { me, endPhase }) {
        me.veto = false;
        state.best = null;
        endPhase();
      },
    },
    Pass: { event: 'Passed' },
  },

  phases: {
    bidding: {
      order: 'sealed',
      moves: ['Bid'],
      begin(state) {
        state.onSale = state.lots.pop() ?? null;
      },
      end(state) {
        const { seat, bid } = bestOf(state.players, ({ bid }) => bid) ?? itemAt(state.players, 0);
        state.best = { seat, amount: bid };
      },
    },
    // Every rival is asked, so that the wait tells nobody who holds a veto.
    objections: {
      order: 'any',
      who: ({ players, best }) => players.filter(({ seat }) => seat !== best?.seat),
      moves: ['Veto', 'Pass'],
      seconds: 15,
      timeUp: 'Pass',
      end(state, { say }) {
        const { best, onSale } = state;
        const buyer = best && itemAt(state.players, best.seat);
        (buyer?.won ?? state.unsold).push(onSale ?? 0);
        if (buyer) {
          buyer.coins -= best.amount;
          say`${buyer} bought the lot for ${best.amount}.`;
        }
        state.onSale = state.best = null;
      },
    },
  },

  outcome({ lots, onSale, players }) {
    if (lots.length > 0 || onSale !== null) return null;
    return { reason: 'ALL_SOLD', scores: players.map(({ coins, won }) => won.reduce((all, lot) => all + lot, coins)) };
  },
});
