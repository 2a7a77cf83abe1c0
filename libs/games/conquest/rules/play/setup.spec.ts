import { range } from 'rollbook/engine';
import { holdingsOf } from '../board';
import conquest from '../../game';
import { at, attack, FINISH_PLACING, newMatch, PASS } from '../position.fixture';

const sharesOf = ({ match: { state } }) => state.players.map((_, seat) => holdingsOf(state.board, seat).length);
const firstHoldingOf = (local, seat) => holdingsOf(local.match.state.board, seat)[0].territory;

function reservesInTurnOrder({ match: { state } }) {
  return state.players.map((_, position) => state.players[(state.firstSeat + position) % state.players.length].reserve);
}

describe('the options', () => {
  it('default to balanced rules without missions, with the host first', () => {
    expect(conquest.schemas.options.parse({})).toEqual({ rules: 'BALANCED', leftovers: 'HOST_FIRST', missions: false });
  });

  it('rate balanced matches only', () => {
    expect(['BALANCED', 'ORIGINAL'].map((rules) => conquest.ranked({ rules }))).toEqual([true, false]);
  });
});

describe('the deal', () => {
  it.each([
    [2, [16, 16]],
    [3, [11, 11, 10]],
    [4, [8, 8, 8, 8]],
  ])('shares the territories among %i players, with one unit on each', (seats, shares) => {
    const local = newMatch(seats);
    expect(sharesOf(local)).toEqual(shares);
    expect(local.match.state.board.filter(({ units }) => units === 1)).toHaveLength(32);
  });

  it('is shuffled, and any seat may start', () => {
    const states = range(20).map((seed) => newMatch(4, {}, `deal ${seed}`).match.state);
    expect(new Set(states.map(({ board }) => JSON.stringify(board))).size).toBe(20);
    expect(new Set(states.map(({ firstSeat }) => firstSeat)).size).toBe(4);
  });

  it.each([
    ['HOST_FIRST', [10, 11, 11]],
    ['OLDEST_ACCOUNT', [11, 10, 11]],
  ])('with %s gives the leftovers as %j when seat 1 is a new host and seat 2 the oldest', (leftovers, shares) => {
    const seats = [1, 2, 0].map((seniority, seat) => ({ account: `player${seat}`, host: seat === 1, seniority }));
    expect(sharesOf(newMatch(3, { leftovers }, 'leftovers', { seats }))).toEqual(shares);
  });

  it.each([
    ['ORIGINAL', [32, 32]],
    ['ORIGINAL', [20, 20, 20]],
    ['ORIGINAL', [16, 16, 16, 16]],
    ['BALANCED', [32, 41]],
    ['BALANCED', [20, 22, 24]],
    ['BALANCED', [16, 17, 19, 20]],
  ])('under %s rules gives reserves of %j in the order of play', (rules, reserves) => {
    for (const seed of ['one', 'two', 'three', 'four']) {
      expect(reservesInTurnOrder(newMatch(reserves.length, { rules }, seed))).toEqual(reserves);
    }
  });
});

describe('placing', () => {
  it('is done by all at once, on one clock', () => {
    const local = newMatch(3);
    const { deadline } = local.match.clock;
    for (const seat of [2, 0, 1])
      local.act(seat, { type: 'Reinforce', territory: firstHoldingOf(local, seat), units: 4 });
    local.act(1, FINISH_PLACING);

    expect(range(3).map((seat) => at(local.match.state, firstHoldingOf(local, seat)))).toEqual(['A5', 'B5', 'C5']);
    expect(local.match.waiting.toAct).toEqual([0, 2]);
    expect(local.match.clock.deadline).toBe(deadline);
  });

  it.each([
    attack('ALDMOOR', 'BRINDLE', 2),
    { type: 'Move', from: 'ALDMOOR', to: 'BRINDLE', units: 1 },
    { type: 'Trade', cards: ['ALDMOOR', 'BRINDLE', 'CORVANE'] },
    PASS,
  ])('allows no $type until all are done', (action) => {
    const local = newMatch(2);
    local.act(1, FINISH_PLACING);
    expect(local.act(0, action)).toMatchObject({ reason: 'STILL_PLACING' });
  });

  it('ends with the first turn of the drawn seat, and leaves unplaced units in reserve', () => {
    const local = newMatch(2, { rules: 'ORIGINAL' });
    local.act(0, { type: 'Reinforce', territory: firstHoldingOf(local, 0), units: 30 });
    local.act(0, FINISH_PLACING);
    local.act(1, FINISH_PLACING);

    const { firstSeat, players } = local.match.state;
    expect(local.match.waiting.toAct).toEqual([firstSeat]);
    expect(players.map(({ reserve }) => reserve)).toEqual([2, 32]);
    expect(local.act(firstSeat, FINISH_PLACING)).toMatchObject({ reason: 'PLACING_OVER' });
  });

  it('ends when the time is up, with nothing placed for anyone', () => {
    const local = newMatch(3, { rules: 'ORIGINAL' });
    local.timeOut();
    expect(local.match.state).toMatchObject({ round: 1, currentSeat: local.match.state.firstSeat });
    expect(reservesInTurnOrder(local)).toEqual([20, 20, 20]);
  });
});
