import { defineGame, LocalMatch, playBot, resultsIn, verifyRecord } from '../index';
import { atOnce, atOnceParts, countingParts, inTurn } from '../testing/counting.fixture';
import { PAIRS } from '../testing/guessing.fixture';

const CLOCK = { turnSeconds: null, clock: { seconds: 60, increment: 2 } };
const table = (game, seats, terms = {}) =>
  new LocalMatch(game, { seed: 'clock', seats, terms: { ...CLOCK, ...terms } });
const seated = (...accounts) => accounts.map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
const banks = ({ match }) => match.clock.banks.map(({ left }) => left / 1000);
const secondsToGo = ({ match, context }) => (match.clock.deadline - context.now) / 1000;
const results = ({ match }) => resultsIn(match).map(({ result }) => result);
const last = (local) => local.entries.at(-1).event;

function move(local, seat, seconds) {
  local.wait(seconds);
  return local.send({ type: 'Act', seat, by: 'PLAYER', action: { type: 'Count', secret: 0 } });
}

describe('a bank', () => {
  it('is spent in its own turns, and gains the increment after each', () => {
    const local = table(inTurn, 2);
    move(local, 0, 10);
    move(local, 1, 25);
    expect(banks(local)).toEqual([52, 37]);
    expect(secondsToGo(local)).toBe(52);
  });

  it('is spent by each seat that acts at once, and gains one increment for a turn of several actions', () => {
    const local = table(atOnce, 2);
    move(local, 0, 5);
    move(local, 0, 5);
    expect(banks(local)).toEqual([52, 60]);
    expect(secondsToGo(local)).toBe(50);
    move(local, 1, 10);
    move(local, 1, 10);
    expect(banks(local)).toEqual([52, 32]);
  });

  it('gains one increment in a turn that waits for its seat twice', () => {
    const local = table(defineGame({ ...countingParts, turn: () => 1 }), 2);
    for (const seat of [0, 1, 0, 1]) move(local, seat, 10);
    expect(banks(local)).toEqual([42, 42]);
  });

  it('is not spent by a bot or a stand-in', () => {
    const local = table(inTurn, 3, { seats: seated(null, 'ann', 'bob') });
    local.send({ type: 'SeatBot', seat: 1 });
    for (let bots = 0; bots < 2; bots++) local.take(playBot(inTurn, local.match, local.nextContext));
    expect(banks(local)).toEqual([60, 60, 60]);
  });

  it("pays for a turn that the game's own limit ends, which earns nothing and is not missed", () => {
    const local = table(defineGame({ ...atOnceParts, timeLimit: () => 25 }), 2);
    local.timeOut();
    local.timeOut();
    expect(local.match).toMatchObject({ state: { actions: [4, 4] }, waiting: { standIns: [] } });
    expect(banks(local)).toEqual([10, 10]);
    expect(secondsToGo(local)).toBe(10);
  });

  it('grows with the deadline while it runs', () => {
    const local = table(atOnce, 3);
    move(local, 0, 0);
    move(local, 0, 0);
    const { turn, deadline } = local.match.clock;
    local.wait(70);
    local.send({ type: 'ExtendDeadline', turn, deadline: deadline + 30_000, reason: 'OUTAGE' });
    expect(banks(local)).toEqual([62, 20, 20]);
  });
});

describe('an empty bank', () => {
  it('loses a match of two seats, whose record verifies', () => {
    const local = table(inTurn, 2);
    move(local, 0, 1);
    local.timeOut();
    expect(verifyRecord([inTurn], local.record()).match.outcome).toMatchObject({ reason: 'OUT_OF_TIME', winners: [0] });
    expect(banks(local)).toEqual([61, 0]);
    expect(() => verifyRecord([inTurn], local.record().replace('[61000', '[62000'))).toThrow('banks');
  });

  it('lets the last millisecond count, and nothing after it', () => {
    expect(move(table(inTurn, 2), 0, 59.999).accepted).toBe(true);
    const local = table(inTurn, 2);
    expect(move(local, 0, 60).reason).toBe('OUT_OF_TIME');
    expect(local.send({ type: 'MakeOffer', seat: 0, kind: 'PAUSE' }).reason).toBe('OUT_OF_TIME');
  });

  it('leaves its seat to a bot among three, and places it last whatever the bot does', () => {
    const local = new LocalMatch(inTurn, { seed: 'clock', seats: 3, terms: CLOCK, options: { goal: 2 } });
    local.timeOut();
    const playTheBot = () => local.take(playBot(inTurn, local.match, local.context));
    expect(move(local, 0, 0).reason).toBe('OUT_OF_TIME');
    playTheBot();
    move(local, 1, 1);
    move(local, 2, 1);
    playTheBot();
    expect(local.match.outcome).toMatchObject({ reason: 'GOAL', ranks: [3, 1, 1] });
  });

  it('leaves a partner in the match, until both have one', () => {
    const local = table(defineGame({ ...countingParts, teams: () => PAIRS }), 4);
    local.timeOut();
    local.take(playBot(local.game, local.match, local.context));
    move(local, 1, 1);
    local.timeOut();
    expect(results(local)).toEqual(['FORFEITED', 'WON', 'FORFEITED', 'WON']);
  });

  describe('among seats that act at once', () => {
    function withLessForSeat1(seats) {
      const local = table(atOnce, seats);
      for (const seat of [0, 2, 1].filter((seat) => seat < seats)) [1, 1].forEach((wait) => move(local, seat, wait));
      return local;
    }

    it('is only the first to empty, however late its timer fires', () => {
      const local = withLessForSeat1(2);
      local.wait(500);
      local.timeOut();
      expect(results(local)).toEqual(['WON', 'FORFEITED']);
    });

    it("falls with a rival's action, which counts", () => {
      const local = withLessForSeat1(3);
      move(local, 0, secondsToGo(local));
      expect(local.match).toMatchObject({ state: { actions: [3, 2, 2] }, waiting: { bots: [1] } });
    });

    it('can be that of all, and then nobody wins', () => {
      const local = table(atOnce, 2);
      local.timeOut();
      expect(local.match.outcome).toMatchObject({ reason: 'OUT_OF_TIME', winners: [] });
    });
  });
});

describe('a player who never moves', () => {
  it('aborts a rated match with a clock', () => {
    const local = table(inTurn, 2, { rated: true });
    local.timeOut();
    expect(last(local)).toMatchObject({ type: 'MatchAborted', reason: 'NO_SHOW', forfeited: [0] });
  });

  it.each([CLOCK, { turnSeconds: 30, clock: undefined }])("loses a tournament's match, and is named: %j", (time) => {
    const local = table(inTurn, 2, { ...time, rated: true, tournament: 'cup' });
    local.timeOut();
    expect(last(local)).toMatchObject({ reason: 'OUT_OF_TIME', winners: [1], noShows: [0], tournament: 'cup' });
  });

  it("cannot win a tournament's match by what is played for it under a short limit", () => {
    const game = defineGame({ ...countingParts, timeLimit: () => 5 });
    const local = new LocalMatch(game, { seed: 'clock', seats: 2, terms: { tournament: 'cup' }, options: { goal: 1 } });
    local.timeOut();
    expect(last(local)).toMatchObject({ winners: [1], noShows: [0] });
  });
});
