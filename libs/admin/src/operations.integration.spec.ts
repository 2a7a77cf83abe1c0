import {
  gather,
  logIn,
  readLobby,
  readMatch,
  register,
  registerMany,
  startMatch,
  startNode,
  until,
} from '@rollbook/harness';
import { sql } from 'kysely';
import { auditOf, mutation, read } from './admin.fixture';

describe('an admin who runs the service', () => {
  let node, admin;
  const reason = 'It is stuck.';
  const actionsOn = async (subject) => (await auditOf(admin, subject)).map(({ action }) => action);
  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
  });

  it('extends a deadline, seats a bot, aborts the match and closes its lobby', async () => {
    const players = await registerMany(node, 2);
    const { id: matchId, lobby: lobbyId, deadline, toAct } = await startMatch(players, { game: 'shelfie' });
    const extended = await admin.ask(mutation('extendDeadline', { matchId, seconds: 90 }, '{ deadline }'));
    expect(Date.parse(extended.deadline) - Date.parse(deadline)).toBe(90_000);
    expect((await admin.fail(mutation('extendDeadline', { matchId, seconds: 0 }))).code).toBe('BAD_USER_INPUT');
    expect((await admin.fail(mutation('seatBot', { matchId, seat: -1 }))).code).toBe('BAD_USER_INPUT');

    await admin.ask(mutation('seatBot', { matchId, seat: toAct[0] }));
    await until(async () => (await readMatch(admin, matchId)).toAct[0] !== toAct[0]);
    expect((await admin.fail(mutation('closeLobby', { lobbyId, reason }))).reason).toBe('MATCH_IN_PROGRESS');
    expect(await admin.ask(mutation('abortMatch', { matchId, reason }, '{ status }'))).toEqual({ status: 'ABORTED' });
    expect((await admin.fail(mutation('abortMatch', { matchId, reason }))).reason).toBe('MATCH_OVER');
    await admin.ask(mutation('closeLobby', { lobbyId, reason }));

    expect((await readLobby(players[0], lobbyId)).status).toBe('CLOSED');
    expect(await actionsOn(`match-${matchId}`)).toEqual(['ExtendDeadline', 'SeatBot', 'AbortMatch']);
    expect(await actionsOn(`lobby-${lobbyId}`)).toEqual(['CloseLobby']);
    expect(await read(admin, 'matchCounts { game { id } active aborted }')).toContainEqual({
      game: { id: 'shelfie' },
      active: 0,
      aborted: 1,
    });
  });

  it('filters matches and lobbies by player and time', async () => {
    const players = await registerMany(node, 2);
    const early = await startMatch(players);
    node.clock.advance(1000);
    const between = new Date(node.clock.now()).toISOString();
    const late = await startMatch(players, { password: 'a lobby password' });
    const ids = async (list, time) =>
      (await read(admin, `${list}(account: "${players[1].id}", ${time}: "${between}") { nodes { id } }`)).nodes;
    expect([await ids('matches', 'until'), await ids('matches', 'since')]).toEqual([
      [{ id: early.id }],
      [{ id: late.id }],
    ]);
    expect([await ids('lobbies', 'until'), await ids('lobbies', 'since')]).toEqual([
      [{ id: early.lobby }],
      [{ id: late.lobby }],
    ]);
  });

  it('judges reports of a message and of a moment of a match', async () => {
    const [rude, hurt] = await registerMany(node, 2);
    const match = await startMatch([rude, hurt]);
    const message = await rude.ask(mutation('sendMessage', { lobbyId: match.lobby, text: 'Rude', to: hurt.id }));
    const first = await hurt.ask(mutation('reportMessage', { messageId: message.id }));
    const second = await hurt.ask(mutation('reportMatch', { matchId: match.id, version: 2, reason: 'Odd' }));
    const open = async () =>
      (await read(admin, 'reports(status: OPEN) { nodes { matchVersion message { text } } }')).nodes;
    expect(await open()).toEqual([
      { matchVersion: 2, message: null },
      { matchVersion: null, message: { text: 'Rude' } },
    ]);
    expect(await admin.ask(mutation('upholdReport', { reportId: first.id }, '{ status }'))).toEqual({
      status: 'UPHELD',
    });
    await admin.ask(mutation('dismissReport', { reportId: second.id }));
    expect(await open()).toEqual([]);
    expect(await actionsOn(`report-${second.id}`)).toEqual(['DismissReport']);
  });

  describe('projections', () => {
    const act = (name) => admin.ask(mutation(name, { name: 'lobbies' }, '{ name }'));
    const status = async () =>
      (await read(admin, 'projections { name lag paused rebuilding error errorPosition }')).find(
        ({ name }) => name === 'lobbies',
      );

    it('pauses and resumes one', async () => {
      await act('pauseProjection');
      await gather([await register(node)]);
      const paused = await status();
      expect(paused.paused).toBe(true);
      expect(paused.lag).toBeGreaterThanOrEqual(5);
      await act('resumeProjection');
      await until(async () => (await status()).lag === 0);
      expect(await actionsOn('lobbies')).toEqual(['PauseProjection', 'ResumeProjection']);
      expect((await admin.fail(mutation('pauseProjection', { name: 'none' }, '{ name }'))).code).toBe('NOT_FOUND');
    });

    it('sees the event on which one has halted, and mends it by a rebuild', async () => {
      await sql`alter table lobbies add constraint damage check (false) not valid`.execute(node.store.sql);
      const lobby = await gather([await register(node)]);
      const { error, errorPosition } = await until(async () => (await status()).error && status());
      expect(error).toContain('damage');
      expect(await read(admin, `commit(position: ${errorPosition}) { stream }`)).toEqual([
        { stream: expect.stringMatching(/^quota-/) },
        { stream: `lobby-${lobby.id}` },
      ]);

      await act('rebuildProjection');
      await until(async () => (await status()).rebuilding === null);
      expect((await status()).error).toBeNull();
      expect((await read(admin, 'lobbies(first: 1) { nodes { id } }')).nodes).toEqual([{ id: lobby.id }]);
    });
  });

  it('sees a timer fail, and has it tried again before its wait is over', async () => {
    const { id } = await gather([await register(node)]);
    const failed = async () =>
      (await read(admin, 'timers(state: FAILED) { nodes { kind subject error } }')).nodes.filter(
        ({ subject }) => subject === id,
      );
    const retry = (kind) => mutation('retryTimer', { kind, subject: id }, '');
    expect((await admin.fail(retry('rollcall'))).reason).toBe('NOT_FAILED');
    expect((await admin.fail(retry('nothing'))).code).toBe('NOT_FOUND');

    await sql
      .raw(`alter table event_rows add constraint damage check (stream <> 'rollcall-${id}') not valid`)
      .execute(node.store.sql);
    node.clock.advance(6 * 60_000);
    await until(async () => (await failed()).length > 0);
    await sql`update timer_failures set retry_at = retry_at + 3600000`.execute(node.store.sql);
    await sql`alter table event_rows drop constraint damage`.execute(node.store.sql);
    expect(await failed()).toEqual([{ kind: 'rollcall', subject: id, error: expect.any(String) }]);
    expect((await read(admin, 'timerCounts { failed }')).failed).toBe(1);

    await admin.ask(retry('rollcall'));
    await until(async () => (await failed()).length === 0);
    expect(await actionsOn(`timer-rollcall-${id}`)).toEqual(['RetryTimer']);
    await until(async () => (await sql`select from timer_failures`.execute(node.store.sql)).rows.length === 0);
  });
});
