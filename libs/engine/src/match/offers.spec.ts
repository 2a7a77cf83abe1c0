import { accept, defineGame, LocalMatch, playBot, resultsIn, verifyRecord } from '../index';
import { atOnce, countingParts, inTurn } from '../testing/counting.fixture';
import { PAIRS } from '../testing/guessing.fixture';

const CLOCK = { turnSeconds: null, clock: { seconds: 60, increment: 2 } };
const seated = (...accounts) => accounts.map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
const WITH_A_BOT = { seats: seated('ann', null) };

function table(seats, terms = {}, game = inTurn) {
  const local = new LocalMatch(game, { seed: 'offers', seats, terms });
  return Object.assign(local, {
    move: (seat, type = 'Count') => local.act(seat, { type }),
    offer: (seat, kind) => local.send({ type: 'MakeOffer', seat, kind }),
    answer: (seat, accept = true, kind = undefined) => local.send({ type: 'AnswerOffer', seat, accept, kind }),
    secondsToGo: () => (local.match.clock.deadline - local.context.now) / 1000,
  });
}
const typesOf = ({ entries }) => entries.map(({ event }) => event.type);

describe('an offer', () => {
  it('is the only one open, and needs every other person who is still in', () => {
    const local = table(4);
    local.send({ type: 'Resign', seat: 3 });
    local.offer(1, 'DRAW');
    expect(local.offer(0, 'PAUSE').reason).toBe('OFFER_OPEN');
    expect([1, 3].map((seat) => local.answer(seat).reason)).toEqual(['NOT_ASKED', 'NOT_ASKED']);
    expect(local.answer(0, true, 'PAUSE').reason).toBe('NO_OFFER');
    expect(local.answer(0).match.offer.awaited).toEqual([2]);
    expect(local.answer(2).match.outcome).toMatchObject({ reason: 'DRAW_AGREED', ranks: [1, 1, 1, 4] });
    expect(verifyRecord([inTurn], local.record()).match.status).toBe('FINISHED');
  });

  it('outlasts the moves of those who have accepted, and lapses when another moves on', () => {
    const local = table(3);
    local.offer(0, 'DRAW');
    local.answer(1);
    local.move(0);
    expect(local.move(1).match.offer).not.toBeNull();
    expect(typesOf(local.move(2))).toEqual(['Played', 'OfferLapsed', 'TurnBegan']);
  });

  it("can be made again only from its seat's next turn, though another kind can", () => {
    const local = table(2);
    local.offer(0, 'DRAW');
    local.answer(1, false);
    local.offer(0, 'PAUSE');
    local.answer(1);
    local.send({ type: 'Resume', seat: 1 });
    expect(['DRAW', 'PAUSE'].map((kind) => local.offer(0, kind).reason)).toEqual(Array(2).fill('OFFERED_ALREADY'));
    local.move(0);
    expect(local.offer(0, 'DRAW').reason).toBe('OFFERED_ALREADY');
    local.move(1);
    expect(local.offer(0, 'DRAW').accepted).toBe(true);
  });

  it.each([
    ['TAKEBACK', 2, { rated: true }, 'RATED'],
    ['TAKEBACK', 2, { tournament: 'cup' }, 'IN_TOURNAMENT'],
    ['PAUSE', 2, { tournament: 'cup' }, 'IN_TOURNAMENT'],
    ['TAKEBACK', 1, {}, 'NO_OFFERS'],
    ['DRAW', 2, { tableVersion: 1 }, 'NO_OFFERS'],
  ])('of a %s is refused with %i seats and %j', (kind, seats, terms, reason) => {
    const local = table(seats, terms);
    local.move(0);
    expect(local.offer(0, kind).reason).toBe(reason);
  });
});

describe('a draw', () => {
  it('is declined by a bot', () => {
    expect(typesOf(table(2, WITH_A_BOT).offer(0, 'DRAW'))).toEqual(['OfferMade', 'OfferDeclined']);
  });

  it('is shared by the sides, but not by a partner who has resigned', () => {
    const local = table(4, {}, defineGame({ ...countingParts, teams: () => PAIRS }));
    local.send({ type: 'Resign', seat: 2 });
    local.offer(0, 'DRAW');
    [1, 3].forEach((seat) => local.answer(seat));
    expect(resultsIn(local.match).map(({ result }) => result)).toEqual(['DREW', 'DREW', 'FORFEITED', 'DREW']);
  });

  it('is no way for one side to win', () => {
    const local = table(2, {}, defineGame({ ...countingParts, teams: () => [[0, 1]] }));
    expect(local.offer(0, 'DRAW').reason).toBe('NO_RIVAL');
  });
});

describe('a takeback', () => {
  it("undoes the asker's last action and the reply, and gives the banks what they held then", () => {
    const local = table(2, CLOCK);
    local.move(0, 'Roll');
    local.move(1);
    const { state, version } = local.match;
    local.move(0);
    local.move(1);
    local.offer(0, 'TAKEBACK');
    expect(local.answer(1).entries[1].event).toEqual({ type: 'ActionsTakenBack', seat: 0, to: version });
    expect(local.match).toMatchObject({ state, waiting: { toAct: [0] }, clock: { turn: 6 } });
    expect(local.match.clock.banks.map(({ left }) => left)).toEqual([42_000, 52_000]);
  });

  it.each([
    ['in the action', ['Roll']],
    ['in the open since', ['Count', 'Roll']],
    ['in secret since', ['Count', 'Shuffle']],
  ])('is refused when dice were drawn %s', (_, types) => {
    const local = table(2);
    expect(local.offer(0, 'TAKEBACK').reason).toBe('NOTHING_TO_TAKE_BACK');
    types.forEach((type, seat) => local.move(seat, type));
    expect(local.offer(0, 'TAKEBACK').reason).toBe('TOO_LATE_TO_TAKE_BACK');
  });

  it('does not go back past a resignation, or an action of the house', () => {
    const house = {
      action: countingParts.schemas.action,
      decide: () => accept({ type: 'Counted', seat: 2, secret: 0, by: 1 }),
    };
    for (const command of [
      { type: 'Resign', seat: 2 },
      { type: 'ActForHouse', action: { type: 'Count' } },
    ]) {
      const local = table(3, {}, defineGame({ ...countingParts, house }));
      local.move(0);
      local.send(command);
      expect(local.offer(0, 'TAKEBACK').reason).toBe('TOO_LATE_TO_TAKE_BACK');
    }
  });

  it('lapses when the asker acts again', () => {
    const local = table(2, {}, atOnce);
    local.move(0);
    local.offer(0, 'TAKEBACK');
    expect(typesOf(local.move(0))).toContain('OfferLapsed');
  });

  it('is followed by a build whose state has another form', () => {
    const local = table(2);
    [0, 1, 0].forEach((seat) => local.move(seat));
    local.offer(1, 'TAKEBACK');
    local.answer(0);
    local.send({ type: 'Resign', seat: 1 });
    const later = defineGame({
      ...countingParts,
      initial: (config) => ({ ...countingParts.initial(config), movers: [] }),
      evolve: (state, event) => ({ ...countingParts.evolve(state, event), movers: [...state.movers, event.seat] }),
    });
    expect(verifyRecord([later], local.record()).match.state.movers).toEqual([0]);
  });

  it('is accepted by a bot', () => {
    const local = table(2, WITH_A_BOT);
    local.move(0);
    local.take(playBot(inTurn, local.match, local.context));
    expect(local.offer(0, 'TAKEBACK').match.state.actions).toEqual([0, 0]);
  });
});

describe('a pause', () => {
  it.each([CLOCK, { turnSeconds: 60 }])('keeps the time that was left, for a day at most: %j', (time) => {
    const local = table(2, { ...time, ...WITH_A_BOT });
    local.wait(15);
    const { until } = local.offer(0, 'PAUSE').match.pause;
    expect(local.move(0).reason).toBe('PAUSED');
    local.wait(86_389.999);
    expect(local.timeOut().entries).toEqual([]);
    local.wait(0.001);
    expect(local.context.now).toBe(until);
    expect(local.timeOut().match).toMatchObject({ pause: null, waiting: { toAct: [0] }, clock: { turn: 1 } });
    expect(local.secondsToGo()).toBe(45);
  });

  it.each([
    [2, {}],
    [2, { tableVersion: 1 }],
    [2, { tournament: 'cup' }],
    [1, {}],
  ])('by an admin is ended only by an admin, with %i seats and %j', (seats, terms) => {
    const local = table(seats, terms);
    local.send({ type: 'PauseForAdmin' });
    local.wait(10 * 86_400);
    expect(local.timeOut().entries).toEqual([]);
    expect(local.send({ type: 'Resume', seat: 0 }).reason).toBe('PAUSED_BY_ADMIN');
    local.send({ type: 'ResumeForAdmin' });
    expect(local.move(0).accepted).toBe(true);
  });

  it('lets a player resign', () => {
    const local = table(2, WITH_A_BOT);
    local.offer(0, 'PAUSE');
    expect(local.send({ type: 'Resign', seat: 0 }).match).toMatchObject({ status: 'FINISHED', pause: null });
  });
});
