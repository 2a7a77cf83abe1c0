import { range } from 'rollbook/engine';
import { holdingsOf } from '../board';
import conquest from '../../game';
import { TERRITORIES } from '../map/territories';
import {
  afterResigning,
  allOf,
  at,
  attack,
  cards,
  FINISH_PLACING,
  givenPosition,
  newMatch,
  PASS,
  position,
  typesOf,
} from '../position.fixture';

const THREE = { ALDMOOR: 'A5', BRINDLE: 'C3' };

describe('turns', () => {
  it("follow the seats' order, and a round begins with the first seat", () => {
    let scene = givenPosition(THREE, { seats: 3, firstSeat: 2, currentSeat: 2 });
    const turns = range(4).map(() => (scene = scene.when(PASS)).events.at(-1));
    expect(turns.map(({ seat, round }) => [seat, round])).toEqual([
      [0, 1],
      [1, 1],
      [2, 2],
      [0, 2],
    ]);
  });

  it('skip a player who is out, even the first', () => {
    const { events } = givenPosition({ BRINDLE: 'C3' }, { seats: 3, currentSeat: 2, departed: [0] }).when(PASS);
    expect(events.at(-1)).toMatchObject({ seat: 1, round: 2 });
  });

  it.each([
    ['BALANCED', 1, 3],
    ['BALANCED', 11, 3],
    ['BALANCED', 12, 4],
    ['BALANCED', 31, 10],
    ['ORIGINAL', 31, 0],
  ])('under %s rules begin, for %i territories, with %i units', (rules, held, income) => {
    const start = givenPosition(allOf(TERRITORIES.slice(0, held), 'B1'), {
      rest: 'A1',
      rules,
      players: [{}, { reserve: 2 }],
    });
    expect(start.when(PASS).state.players[1].reserve).toBe(2 + income);
  });

  it('run on one clock each, and pass by themselves at its end', () => {
    const local = newMatch(2);
    local.timeOut();
    const { currentSeat: seat, board } = local.match.state;
    const { deadline } = local.match.clock;

    local.act(seat, { type: 'Reinforce', territory: holdingsOf(board, seat)[0].territory, units: 1 });
    expect(local.match.clock.deadline).toBe(deadline);
    expect(local.act(1 - seat, PASS)).toMatchObject({ reason: 'NOT_YOUR_TURN' });

    local.timeOut();
    expect(local.events.slice(-3).map(({ type }) => type)).toEqual(['Reinforced', 'TurnPassed', 'TurnOpened']);
    expect(local.match.clock.deadline).toBe(deadline + 300_000);
    expect(local.match.waiting.toAct).toEqual([1 - seat]);
  });
});

describe('resigning', () => {
  it('leaves neutral defenders, and returns the cards to the deck', () => {
    const start = position(THREE, { seats: 3, players: [{}, {}, { hand: cards('RAVEN'), reserve: 4 }] });
    const { state } = afterResigning(start, 2);
    expect(at(state, 'BRINDLE')).toBe('-3');
    expect(conquest.view(state, 2)).toMatchObject({ deckSize: 32, currentSeat: 0, ending: null });
    expect(state.players[2]).toMatchObject({ status: 'RESIGNED', hand: [], reserve: 0 });
    expect(conquest.turn(state)).toBe(conquest.turn(start));
  });

  it("in one's own turn hands the turn on", () => {
    const scene = afterResigning(position(THREE, { seats: 3 }), 0);
    expect(typesOf(scene)).toEqual(['PlayerWithdrew', 'TurnOpened']);
    expect(conquest.toAct(scene.state)).toEqual([1]);
  });

  it('as the last to place begins the first turn, for the next seat if it was to start', () => {
    const local = newMatch(3);
    const [first, second, third] = range(3).map((step) => (local.match.state.firstSeat + step) % 3);
    local.act(second, FINISH_PLACING);
    local.act(third, FINISH_PLACING);
    local.send({ type: 'Resign', seat: first });
    expect(local.match.state).toMatchObject({ currentSeat: second, round: 1 });
  });

  it('does not cut the placing of others short', () => {
    const local = newMatch(3);
    local.send({ type: 'Resign', seat: 1 });
    expect(local.match.waiting.toAct).toEqual([0, 2]);
    expect(local.match.state.round).toBe(0);
  });

  it('is refused to a player who is out', () => {
    const start = position({ ALDMOOR: 'A1' }, { seats: 3, departed: [2] });
    expect(conquest.resign(start, { seat: 2 })).toMatchObject({ reason: 'ALREADY_OUT' });
  });
});

describe('peace', () => {
  const passTimes = (start, times) => range(times).reduce((scene) => scene.when(PASS), start);

  it('comes after ten full rounds without an attack', () => {
    const lastTurn = passTimes(givenPosition(THREE, { seats: 3 }), 29);
    expect(conquest.view(lastTurn.state, 0)).toMatchObject({ round: 10, roundsToPeace: 1, ending: null });
    expect(lastTurn.when(PASS).events.at(-1)).toEqual({ type: 'PeaceDeclared', rounds: 10 });
  });

  it('is put off by any attack, whose own round does not count', () => {
    const fought = givenPosition({ ALDMOOR: 'A5' }, { round: 9 }).when(attack('ALDMOOR', 'BRINDLE', 2), {
      rolls: [1, 6],
    });
    const lastTurn = passTimes(fought, 21);
    expect(lastTurn.state).toMatchObject({ round: 19, ending: null });
    expect(lastTurn.when(PASS).state.ending.reason).toBe('PEACE');
  });
});
