import { defineGame, legalActionsOf, LocalMatch, playBot, TABLE_VERSION, verifyRecord } from '../index';
import { guessing, guessingParts } from '../testing/guessing.fixture';

const seated = (...accounts) => accounts.map((account, seat) => ({ account, host: seat === 0, seniority: seat }));
const table = (game, seats, terms) => new LocalMatch(game, { seed: 'table', seats, terms, options: { goal: 999 } });
const last = (local) => local.entries.at(-1).event;

function play(local) {
  const [seat] = local.match.waiting.toAct;
  if (local.match.waiting.bots.includes(seat)) return local.take(playBot(local.game, local.match, local.context));
  return local.act(seat, legalActionsOf(local.game, local.match, seat)[0]);
}

describe('a player whose time runs out before their first move', () => {
  function secondNeverMoves(terms) {
    const local = table(guessing, 3, terms);
    play(local);
    local.timeOut();
    return local;
  }

  it('aborts a rated match, which names that seat alone and verifies', () => {
    const local = secondNeverMoves({ rated: true });
    expect(last(local)).toMatchObject({ type: 'MatchAborted', reason: 'NO_SHOW', forfeited: [1] });
    expect(verifyRecord([guessing], local.record()).match).toMatchObject({ abortReason: 'NO_SHOW', forfeited: [1] });
  });

  it.each([
    ['an unrated match', { rated: false }],
    ['a match of the first version', { rated: true, tableVersion: 1 }],
  ])('is played for in %s', (_, terms) => {
    expect(secondNeverMoves(terms).match).toMatchObject({ status: 'ACTIVE', waiting: { toAct: [2] } });
  });

  it('does not spare one who had resigned before', () => {
    const local = table(guessing, 3, { rated: true });
    play(local);
    local.send({ type: 'Resign', seat: 0 });
    local.timeOut();
    expect(last(local)).toMatchObject({ reason: 'NO_SHOW', forfeited: [0, 1], resigned: [0] });
    expect(verifyRecord([guessing], local.record()).match.forfeited).toEqual([0, 1]);
  });

  it('is not one who has moved before, nor one who resigns', () => {
    const [slow, resigning] = [table(guessing, 2, { rated: true }), table(guessing, 2, { rated: true })];
    play(slow);
    play(slow);
    slow.timeOut();
    expect(slow.match.status).toBe('ACTIVE');
    resigning.send({ type: 'Resign', seat: 0 });
    expect(last(resigning)).toMatchObject({ type: 'MatchEnded', winners: [1], forfeited: [0] });
  });
});

describe('a match with no person left in it', () => {
  const againstBots = { seats: seated('ann', null, null) };
  /** Seat 0 is out as soon as it has guessed. */
  const knockOut = defineGame({ ...guessingParts, eliminated: (state) => (state.last === null ? [] : [0]) });

  it('ends when the last one resigns', () => {
    const local = table(guessing, 3, againstBots);
    local.send({ type: 'Resign', seat: 0 });
    expect(last(local)).toMatchObject({ reason: 'NO_PLAYERS_LEFT', ranks: [3, 1, 1], forfeited: [0] });
    expect(verifyRecord([guessing], local.record()).match.status).toBe('FINISHED');
  });

  it('ends when the last one is eliminated, who has not forfeited', () => {
    const local = table(knockOut, 3, againstBots);
    play(local);
    expect(last(local)).toMatchObject({ reason: 'NO_PLAYERS_LEFT', ranks: [3, 1, 1], forfeited: [] });
  });

  it('is not one in which a person plays on, who alone can resign and cannot hand the win to a seat that is out', () => {
    const local = table(knockOut, 3, { seats: seated('ann', 'bob', null) });
    play(local);
    expect(local.send({ type: 'Resign', seat: 0 }).reason).toBe('ALREADY_OUT');
    local.send({ type: 'Resign', seat: 1 });
    expect(last(local)).toMatchObject({ reason: 'RESIGNATION', winners: [2], ranks: [2, 3, 1] });
  });

  it('is not one whose player may return to a stand-in', () => {
    const local = table(guessing, 3, againstBots);
    local.send({ type: 'SeatBot', seat: 0 });
    expect(local.match.status).toBe('ACTIVE');
  });

  it('goes on under the first version', () => {
    const local = table(guessing, 3, { ...againstBots, tableVersion: 1 });
    local.send({ type: 'Resign', seat: 0 });
    expect(local.match.status).toBe('ACTIVE');
  });
});

it('says that a record of newer rules of the table needs a newer Rollbook, whatever else has changed', () => {
  const local = table(guessing, 2, {});
  local.send({ type: 'Resign', seat: 0 });
  const newer = local
    .record()
    .replace(`"tableVersion":${TABLE_VERSION}`, `"tableVersion":${TABLE_VERSION + 1}`)
    .replace('"onAbandon":"BOT"', '"onAbandon":"SOMETHING_NEW"');
  expect(() => verifyRecord([guessing], newer)).toThrow(
    /^Line 2: version 3 of the table's rules needs a newer Rollbook/,
  );
});
