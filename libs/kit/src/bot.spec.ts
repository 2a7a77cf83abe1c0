import { BOT_LEVELS, LocalMatch, playOut, publicDice, randomStrategy, suggestAction } from 'rollbook/engine';
import { given, startOf } from 'rollbook/testing';
import auction from '../../../examples/auction';
import werewolf from '../../../examples/werewolf';
import connectFour from '../../../templates/connect-four/game';
import spades from '../../../templates/spades/game';
import { gameWith, matchOf } from './games.fixture';
import { range, secret, z } from './index';

const choiceOf = (rules, state, level?) => {
  const [seat] = rules.toAct(state);
  return rules.bot(rules.view(state, seat), publicDice('bot'), seat, level);
};
const after = (columns) =>
  Array.from(columns, Number).reduce(
    (scene, column) => scene.when({ type: 'Drop', column }),
    given(connectFour, startOf(connectFour)),
  ).state;

describe('the searching bot', () => {
  it.each([
    ['takes a win', '010101', [0]],
    ['blocks one', '01010', [0]],
    ['sees a row that is about to be open at both ends', '263', [1, 4]],
  ])('%s', (_, columns, good) => expect(good).toContain(choiceOf(connectFour, after(columns)).column));

  it.each([
    ['Spades', spades, 4],
    ['the auction', auction, 3],
    ['Werewolf', werewolf, 7],
  ])('plays the same in %s when what it cannot see is scrambled', (_, rules, seats) => {
    const local = new LocalMatch(rules, { seed: 'scrambled', seats, options: rules === spades ? { target: 100 } : {} });
    let [actions, scrambles] = [0, 0];
    function beforeAction() {
      const { match } = local;
      const [seat] = match.waiting.toAct;
      if (actions++ % 5 > 0 || scrambles === 4) return;
      const state = rules.secrets.scrambleState(match.state, seat, publicDice(actions));
      scrambles += Number(JSON.stringify(state) !== JSON.stringify(match.state));
      expect(suggestAction(rules, { ...match, state }, seat)).toEqual(suggestAction(rules, match, seat));
    }
    playOut(local, { beforeAction, strategies: range(seats).map(() => randomStrategy) });
    expect(scrambles).toBeGreaterThan(1);
  });

  it('goes by the odds of its guesses, and not by the truth', () => {
    const colour = z.enum(['RED', 'BLUE']);
    const rules = gameWith({
      seats: 1,
      state: { ball: secret(colour, ['RED', 'BLUE', 'BLUE', 'BLUE']), called: colour.nullable() },
      moves: { Call: { event: 'Called', choose: { colour }, do: (state, { colour }) => void (state.called = colour) } },
      outcome: ({ ball, called }) => called && { reason: 'CALLED', winners: ball === called ? [0] : [] },
    });
    const { state } = matchOf(rules).match;
    expect([state.ball, choiceOf(rules, state).colour]).toEqual(['RED', 'BLUE']);
  });

  it('guesses what the others hold by what they have done, if the game says how', () => {
    const colour = z.enum(['RED', 'BLUE']);
    const calledWith = (search) => {
      const rules = gameWith({
        seats: 2,
        state: { called: colour.nullable() },
        player: { ball: secret(colour, ['RED', 'RED', 'BLUE', 'BLUE', 'BLUE', 'BLUE', 'BLUE', 'BLUE']) },
        moves: {
          Call: { event: 'Called', choose: { colour }, do: (state, { colour }) => void (state.called = colour) },
        },
        outcome: ({ players, called }) => called && { reason: 'CALLED', winners: [players[1].ball === called ? 0 : 1] },
        search,
      });
      return choiceOf(rules, startOf(rules)).colour;
    };
    expect([calledWith({}), calledWith({ likelihood: (_, { ball }) => (ball === 'RED' ? 50 : 1) })]).toEqual([
      'BLUE',
      'RED',
    ]);
  });

  it('expects a bluff to be called, though that is one answer among hundreds', () => {
    const ends = (winner) => (state) => void (state.winner = winner);
    const upTo20 = z.int().min(1).max(20);
    const rules = gameWith({
      seats: 2,
      state: { winner: z.int().nullable(), die: secret(z.boolean()) },
      moves: {
        Fold: { event: 'Folded', if: (_, { seat }) => seat === 0, do: ends(-1) },
        Bluff: { event: 'Bluffed', if: (_, { seat }) => seat === 0 },
        Call: { event: 'Called', if: (_, { seat }) => seat === 1, do: ends(1) },
        Raise: {
          event: 'Raised',
          if: (_, { seat }) => seat === 1,
          choose: { count: upTo20, face: upTo20 },
          do: ends(0),
        },
      },
      outcome: ({ winner }) => (winner === null ? null : { reason: 'OVER', winners: winner < 0 ? [] : [winner] }),
    });
    expect(choiceOf(rules, startOf(rules)).type).toBe('Fold');
  });

  it("makes more play-outs at each level, and a seat's level is the one that its match has", () => {
    let playOuts = 0;
    const rules = gameWith({
      state: { rolled: z.int() },
      moves: {
        Roll: {
          event: 'Rolled',
          choose: { twice: z.boolean() },
          do: (state, { dice }) => void (state.rolled = dice.roll(6)),
        },
      },
      search: { effort: 0.2, estimate: (_, { seat }) => ((playOuts += Number(seat === 0)), 0) },
    });
    const counts = [...BOT_LEVELS, undefined].map((level) => {
      const seats = range(3).map((seniority) => ({ account: null, host: false, seniority, level }));
      playOuts = 0;
      suggestAction(rules, matchOf(rules, { terms: { seats } }).match, 0);
      return playOuts;
    });
    expect(counts).toEqual([5, 100, 2000, 100]);
  });

  it('keeps from a move that is not for bots, and takes the choices that a move gives it', () => {
    const moves = {
      Resign: { event: 'Resigned', bot: false },
      Bid: { event: 'BidMade', choose: { tricks: z.int().min(0).max(13) }, bot: () => ({ tricks: 3 }) },
    };
    const rules = gameWith({ moves });
    expect(choiceOf(rules, startOf(rules))).toEqual({ type: 'Bid', tricks: 3 });
  });

  it.each([
    ['alone', { seats: 1 }],
    ['with partners and no rival', { seats: 2, teams: 1 }],
  ])('plays for the score %s', (_, parts) => {
    const rules = gameWith({
      player: { score: z.int() },
      moves: {
        Take: {
          event: 'Taken',
          choose: { points: z.int().min(1).max(9) },
          do: (_, { me, points }) => (me.score = points),
        },
      },
      outcome: ({ players }) =>
        players[0].score ? { reason: 'TAKEN', scores: players.map(({ score }) => score) } : null,
      ...parts,
    });
    expect(choiceOf(rules, startOf(rules)).points).toBe(9);
  });

  it('still plays when the rules cannot play some of its guesses', () => {
    const rules = gameWith({
      player: { spy: secret(z.boolean()) },
      setup: ({ players }) => void (players[2].spy = true),
      moves: {
        Accuse: {
          event: 'Accused',
          choose: { loudly: z.boolean() },
          do: ({ players }) => players.find(({ spy }) => spy).seat,
        },
      },
    });
    expect(choiceOf(rules, startOf(rules), 'EASY').type).toBe('Accuse');
  });

  it("gives way to a game's own", () => {
    const rules = gameWith({ bot: () => ({ type: 'Pass', own: true }) });
    expect([rules.searches, choiceOf(rules, startOf(rules)).own]).toEqual([false, true]);
  });
});
