import { bestOf, clockwise, game, hand, itemAt, seat, sum, z, type PlayerOf, type StateOf } from 'rollbook/kit';
import { DECK } from './cards';
import { howToPlay } from './how-to-play';

const card = z.enum(DECK).meta({ title: 'Card', description: 'A rank and a suit, such as 2C, 10H or QS.' });
const suitOf = (card: string) => card.charAt(card.length - 1);
const holds = (cards: string[], suit: string) => cards.some((card) => suitOf(card) === suit);

const trick = z.array(z.object({ seat, card }).meta({ title: 'Play' }));
const state = { first: seat, leader: seat, trick, lastTrick: trick, played: z.array(card) };
// Partners have the same score and the same bags.
const player = { hand: hand(card, DECK), bid: z.int().nullable(), tricks: z.int(), score: z.int(), bags: z.int() };
type Player = PlayerOf<typeof player>;

function mayPlay({ trick, played }: StateOf<typeof state>, { me, card }: { me: Player; card: string }) {
  const led = trick[0] && suitOf(trick[0].card);
  if (led) return suitOf(card) === led || !holds(me.hand, led) || 'You must follow suit.';
  const broken = holds(played, 'S') || me.hand.every((held) => suitOf(held) === 'S');
  return suitOf(card) !== 'S' || broken || 'Spades have not been broken.';
}

/** A nil is worth 100 either way, and the tricks of one that fails are bags. Ten bags cost 100. */
function scoreHand(partners: Player[]) {
  const contract = sum(partners.map(({ bid }) => bid ?? 0));
  const made = sum(partners.map(({ bid, tricks }) => (bid ? tricks : 0))) >= contract;
  const bags = sum(partners.map(({ bid, tricks }) => (made || !bid ? tricks : 0))) - (made ? contract : 0);
  const nils = sum(partners.map(({ bid, tricks }) => (bid ? 0 : tricks ? -100 : 100)));
  for (const partner of partners) {
    partner.score += (made ? 10 : -10) * contract + nils + bags - 100 * Math.floor((partner.bags + bags) / 10);
    partner.bags = (partner.bags + bags) % 10;
  }
}

/** What bots bid: a trick for each ace, king and queen of spades, and for each spade after the third. */
const likelyTricks = (cards: string[]) =>
  cards.filter((card) => /A|K|QS/.test(card)).length + cards.filter((card) => suitOf(card) === 'S').slice(3).length;

export default game({
  id: 'spades',
  title: 'Spades',
  seats: 4,
  teams: 2,
  openRules: true,
  howToPlay,
  options: { target: z.int().min(100).max(1000).default(300).describe('The score that wins.') },
  state,
  player,
  moves: {
    Bid: {
      event: 'BidMade',
      open: true,
      choose: { tricks: z.int().min(0).max(13) },
      do(_, { me, tricks, say }) {
        me.bid = tricks;
        say`${me} bid ${tricks || 'nil'}.`;
      },
      bot: (_, { me }) => ({ tricks: likelyTricks(me.hand) || 1 }),
    },
    Play: {
      event: 'CardPlayed',
      open: true,
      choose: { card: { of: card, from: (_, { me }) => me.hand, if: mayPlay } },
      do({ trick, played }, { me, seat, card, say }) {
        me.hand.splice(me.hand.indexOf(card), 1);
        trick.push({ seat, card });
        played.push(card);
        say`${me} played ${card}.`;
      },
    },
  },
  phases: {
    bidding: {
      begin(state, { dice }) {
        const deck = dice.shuffle(DECK);
        for (const each of state.players) Object.assign(each, { hand: deck.splice(0, 13), bid: null, tricks: 0 });
        Object.assign(state, { leader: state.first, first: (state.first + 1) % 4, played: [] });
      },
      who: ({ players, leader }) => clockwise(players, leader),
      moves: ['Bid'],
    },
    trick: {
      who: ({ players, leader }) => clockwise(players, leader),
      moves: ['Play'],
      end(state, { say }) {
        const { trick, players, played } = state;
        const suit = trick.some(({ card }) => suitOf(card) === 'S') ? 'S' : suitOf(itemAt(trick, 0).card);
        const best = bestOf(trick, ({ card }) => (suitOf(card) === suit ? DECK.indexOf(card) : -1));
        const winner = itemAt(players, best?.seat ?? 0);
        winner.tricks++;
        say`${winner} took the trick.`;
        Object.assign(state, { leader: winner.seat, lastTrick: trick, trick: [] });
        if (played.length < DECK.length) return 'trick';
        for (const team of [0, 1]) scoreHand(players.filter(({ seat }) => seat % 2 === team));
      },
    },
  },
  outcome({ players, options }) {
    const scores = players.map(({ score }) => score);
    const over = scores.some((score) => score >= options.target || score <= -200) && scores[0] !== scores[1];
    return over ? { reason: 'HIGHER_SCORE', scores } : null;
  },
  // Bots play each hand out, and then go by the lead.
  search: {
    effort: 0.5,
    estimate: ({ players }, { seat, score }) =>
      players.some(({ bid }) => bid !== null) ? null : (score - itemAt(players, (seat + 1) % 4).score) / 200,
  },
});
