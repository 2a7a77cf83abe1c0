import { playOut } from 'rollbook/engine';
import conquest from '../game';
import { afterResigning, attack, givenPosition, newMatch, PASS, position, WIN } from './position.fixture';

describe('the end', () => {
  it('comes by conquest to the player who holds all 32, and the later a player went out the better it ranks', () => {
    const { state } = givenPosition({ ALDMOOR: 'A3', BRINDLE: 'C1', HARROW: 'B1' }, { rest: 'A1', seats: 3 })
      .when(attack('ALDMOOR', 'HARROW', 2), WIN)
      .when(attack('ALDMOOR', 'BRINDLE', 2), WIN);
    expect(conquest.outcome(state)).toEqual({ reason: 'CONQUEST', winners: [0], ranks: [1, 3, 2], scores: [32, 0, 0] });
    expect(conquest.toAct(state)).toEqual([]);
  });

  it('comes when all but one have resigned', () => {
    const { state } = afterResigning(position({ ALDMOOR: 'A1' }), 1);
    expect(conquest.outcome(state)).toEqual({ reason: 'RESIGNATION', winners: [0], ranks: [1, 2], scores: [1, 0] });
  });

  it('does not wait for neutral territories to be taken', () => {
    const { state } = givenPosition({ ALDMOOR: 'A2', BRINDLE: 'B1' }, { rest: '-1', seats: 3, departed: [2] }).when(
      attack('ALDMOOR', 'BRINDLE', 2),
      WIN,
    );
    expect(conquest.outcome(state)).toMatchObject({ reason: 'LAST_PLAYER_LEFT', winners: [0], ranks: [1, 2, 3] });
  });

  it.each([
    ['territories before units', { ALDMOOR: 'A50', BRINDLE: 'B1', HARROW: 'B1' }, 0, [2, 1], [1]],
    ['units between equal territories', { ALDMOOR: 'A5', BRINDLE: 'B4' }, 0, [1, 2], [0]],
    ['reserve units too', { ALDMOOR: 'A5', BRINDLE: 'B4' }, 2, [2, 1], [1]],
    ['a full tie as a shared win', { ALDMOOR: 'A5', BRINDLE: 'B5' }, 0, [1, 1], [0, 1]],
  ])('by peace counts %s', (_, holdings, reserve, ranks, winners) => {
    const { state } = givenPosition(holdings, {
      rest: '-1',
      round: 10,
      currentSeat: 1,
      players: [{}, { reserve }],
    }).when(PASS);
    expect(conquest.outcome(state)).toMatchObject({ reason: 'PEACE', ranks, winners });
  });
});

it('ends a match against bots as soon as its only person is eliminated', () => {
  const seats = ['ann', null, null].map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
  const local = newMatch(3, { rules: 'ORIGINAL' }, 'knocked out', { seats });
  playOut(local, { strategies: [(game, view, dice, seat) => game.timeUp(view, dice, seat)] });
  expect(local.events.filter(({ type }) => type === 'PlayerEliminated')).toMatchObject([{ seat: 0 }]);
  expect(local.match).toMatchObject({ outcome: { reason: 'NO_PLAYERS_LEFT', ranks: [3, 1, 1] }, forfeited: [] });
});
