import { z } from 'zod';
import { decodeEvent, defineGame, encodeEvent, legalActionsOf, LocalMatch, playBot, playOut } from '../index';
import { suggestAction, timeOutTurn, verifyRecord } from '../index';
import { guessing, guessingParts } from '../testing/guessing.fixture';

const table = (seats = 2, terms = {}) =>
  new LocalMatch(guessing, { seed: 'table', seats, terms, options: { goal: 999 } });
const typesOf = ({ entries }) => entries.map(({ event }) => (event.type === 'Played' ? event.event.type : event.type));
const play = (local) => {
  const [seat] = local.match.waiting.toAct;
  return local.act(seat, legalActionsOf(local.game, local.match, seat)[0]);
};

function abandonSeat0(local) {
  local.timeOut();
  play(local);
  return local.timeOut();
}

describe('a match', () => {
  it('starts its clock anew for each turn', () => {
    const local = table();
    play(local);
    expect(local.match.waiting.toAct).toEqual([1]);
    expect(local.match.clock).toMatchObject({ turn: 2, deadline: local.context.now + 300_000 });
  });

  it('refuses a waiting seat, and uses no dice for it', () => {
    const [refusing, plain] = [table(), table()];
    expect(refusing.send({ type: 'Act', seat: 1, by: 'PLAYER', action: { type: 'Guess', number: 1 } }).reason).toBe(
      'NOT_YOUR_TURN',
    );
    for (const local of [refusing, plain]) playOut(local, { maxActions: 30 });
    expect(refusing.entries).toEqual(plain.entries);
  });

  it('lets no bot or clock act for a player who is there and has time', () => {
    const local = table();
    const as = (by) => local.send({ type: 'Act', seat: 0, by, action: { type: 'Guess', number: 1 } }).reason;
    expect([as('BOT'), as('CLOCK')]).toEqual(['NOT_A_BOT', 'TIME_LEFT']);
  });

  it('gives hints that do not depend on the secret', () => {
    const hints = ['one', 'another'].map((seed) => {
      const local = new LocalMatch(guessing, { seed, terms: { id: 'same' } });
      return [0, 1, 2, 3, 4, 5].map((version) => suggestAction(guessing, { ...local.match, version }, 0));
    });
    expect(hints[0]).toEqual(hints[1]);
  });

  it('fails a command whose event breaks its schema', () => {
    const broken = defineGame({ ...guessingParts, decide: () => ({ accepted: true, events: [{ type: 'Guessed' }] }) });
    const local = new LocalMatch(broken, { seed: 'broken' });
    const before = local.match;
    expect(() => play(local)).toThrow(/seat/);
    expect(local.match).toBe(before);
  });
});

describe('a timeout', () => {
  it('does nothing when it is early, or stale', () => {
    const local = table();
    expect(timeOutTurn(guessing, local.match, 1, local.context).entries).toEqual([]);
    play(local);
    local.wait(9999);
    expect(timeOutTurn(guessing, local.match, 1, local.context).entries).toEqual([]);
  });

  it('plays for the seat, and logs that action as the clock’s', () => {
    const step = table().timeOut();
    expect(typesOf(step)).toEqual(expect.arrayContaining(['TurnTimedOut', 'Guessed', 'TurnBegan']));
    expect(step.entries[1].cause.command).toMatchObject({ type: 'Act', seat: 0, by: 'CLOCK' });
  });

  it('waits for a deadline that was extended', () => {
    const local = table();
    const { deadline } = local.match.clock;
    local.send({ type: 'ExtendDeadline', turn: 1, deadline: deadline + 5000, reason: 'OUTAGE' });
    expect(timeOutTurn(guessing, local.match, 1, { ...local.context, now: deadline + 4999 }).entries).toEqual([]);
    expect(typesOf(local.timeOut())).toContain('TurnTimedOut');
  });

  it('twice in a row seats a bot, until the player acts again', () => {
    const local = table();
    expect(typesOf(abandonSeat0(local))).toContain('BotStoodIn');
    play(local);
    expect(local.match.waiting).toEqual({ toAct: [0], bots: [], standIns: [0] });
    expect(local.take(playBot(guessing, local.match, local.context)).entries[0].cause.command.by).toBe('BOT');
    play(local);
    expect(typesOf(play(local))[0]).toBe('PlayerReturned');
    expect(local.match.attendance[0]).toEqual({
      moved: true,
      missedTurns: 0,
      standIn: false,
      timedOut: true,
      outOfTime: false,
      turnsOwed: 2,
      resigned: false,
    });
  });

  it.each([
    [0, [0, 1]],
    [3, [0, 1]],
    [4, [1]],
  ])(
    'leaves a seat abandoned until two missed turns and two of its stand-in are made up: %i played since',
    (turns, forfeited) => {
      const local = table();
      abandonSeat0(local);
      for (let turn = 0; turn < 2; turn++) {
        play(local);
        local.take(playBot(guessing, local.match, local.context));
      }
      local.send({ type: 'TakeSeatBack', seat: 0 });
      for (let action = 0; action < 2 * turns; action++) play(local);

      expect(local.send({ type: 'Resign', seat: 1 }).entries.at(-1).event).toMatchObject({
        winners: forfeited.includes(0) ? [] : [0],
        forfeited,
      });
    },
  );

  it('does not count two misses with a played turn between them', () => {
    const local = table();
    local.timeOut();
    for (let turns = 0; turns < 3; turns++) play(local);
    expect(typesOf(local.timeOut())).not.toContain('BotStoodIn');
  });

  it('twice in a row aborts a match whose terms say so, and that match verifies', () => {
    const local = table(2, { onAbandon: 'ABORT' });
    expect(abandonSeat0(local).entries.at(-1).event).toMatchObject({
      type: 'MatchAborted',
      reason: 'ABANDONED',
      forfeited: [0],
    });
    expect(verifyRecord([guessing], local.record()).match.status).toBe('ABORTED');
  });

  it('that aborts a match also names those who had resigned', () => {
    const local = table(3, { onAbandon: 'ABORT' });
    local.timeOut();
    play(local);
    play(local);
    local.send({ type: 'Resign', seat: 2 });
    expect(local.timeOut().entries.at(-1).event).toMatchObject({ type: 'MatchAborted', forfeited: [2, 0] });
  });
});

describe('resigning from a game that has no rule for it', () => {
  it('leaves a bot in the seat, and the last player wins', () => {
    const local = table(3);
    local.send({ type: 'Resign', seat: 0 });
    expect(local.match.waiting.bots).toEqual([0]);
    expect(local.act(0, { type: 'Guess', number: 1 }).reason).toBe('RESIGNED');
    local.send({ type: 'Resign', seat: 2 });
    expect(local.match.outcome).toMatchObject({ reason: 'RESIGNATION', winners: [1], ranks: [2, 1, 2] });
    expect(local.send({ type: 'Resign', seat: 1 }).reason).toBe('MATCH_OVER');
  });
});

describe('an event of an older schema', () => {
  const newer = defineGame({
    ...guessingParts,
    schemas: { ...guessingParts.schemas, event: z.object({ type: z.literal('Dealt'), pips: z.int() }) },
    upcasters: { Dealt: [({ number }) => ({ pips: number })] },
  });
  const old = encodeEvent(guessing, { type: 'Played', event: { type: 'Dealt', seat: 0, number: 4 } });

  it('is upcast on reading, and written again under the new version', () => {
    const event = decodeEvent(newer, old);
    expect(event).toEqual({ type: 'Played', event: { type: 'Dealt', pips: 4 } });
    expect([old.schemaVersion, encodeEvent(newer, event).schemaVersion]).toEqual([1, 2]);
  });

  it('is all that older code reads', () => {
    expect(() => decodeEvent(guessing, { ...old, schemaVersion: 2 })).toThrow(/newer Guessing/);
  });
});
