import { CommandBus } from '@nestjs/cqrs';
import { ACT, ADMIN, CREATE_LOBBY, describeEach, eventsOf, logIn, postgres, readLobby } from '@rollbook/harness';
import { readMatch, registerMany, RESIGN, SET_READY, startMatch, startNode, stayUpFor } from '@rollbook/harness';
import { StoppedClock, stranger, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { range, verifyRecord } from 'rollbook/engine';
import { inTurn } from '../../engine/src/testing/counting.fixture';
import { TimeOut } from './time-out';

const BLITZ = { game: 'counting', seats: 2, clock: { seconds: 60, increment: 2 } };
const TABLE = `status version toAct deadline view legalOffers offer { kind seat awaited } pause { until }
  outcome { reason winners } seats { millisecondsLeft runsOutAt outOfTime resigned result }`;
const DAY_MS = 86_400_000;
/** As a game whose server.ts keeps a read model of its events. */
const followed = {
  game: { ...inTurn, id: 'followed' },
  server: {
    projections: [{ name: 'tallies', version: 1, types: [], tables: 'create table tallies (n int)', apply() {} }],
  },
};

describeEach([postgres], 'two nodes', (way) => {
  let nodes, ann, bob;
  beforeAll(async () => {
    const [env, games] = [await way.create(), [inTurn, followed]];
    const clocks = [new StoppedClock(), new StoppedClock()];
    clocks[1].advance(clocks[0].now() - clocks[1].now());
    // Only the second runs timers, so that a move on the first can race them.
    nodes = [await startNode(env, { games, role: 'api', clock: clocks[0] })];
    nodes.push(await startNode(env, { games, clock: clocks[1] }));
    [ann, bob] = await registerMany(nodes[0], 2);
    bob = bob.at(nodes[1]);
  });

  const now = () => nodes[0].clock.now();
  const pass = (ms) => stayUpFor(ms, ...nodes);
  const count = (player, id, secret = 0) => player.ask(ACT, { id, action: { type: 'Count', secret } });
  const send = (player, call) => player.ask(`mutation { ${call} { ${TABLE} } }`);
  const offer = (player, id, kind) => send(player, `makeOffer(matchId: "${id}", kind: ${kind})`);
  const accept = (player, id) => send(player, `answerOffer(matchId: "${id}", accept: true)`);
  const read = (id) => readMatch(ann, id, TABLE);
  const banksOf = async (id) => (await read(id)).seats.map(({ millisecondsLeft }) => millisecondsLeft);
  const verified = async (id) => verifyRecord([inTurn], (await readMatch(ann, id, 'record')).record).match;
  const reasonOf = (asking) =>
    asking.then(
      () => null,
      (error) => error.reason,
    );

  it.each([
    [{ clock: { seconds: 4 } }, "The clock's seconds must be from 5"],
    [{ clock: { seconds: 60, increment: -1 } }, "The clock's increment must be from 0"],
    [{ clock: { seconds: 60 }, turnSeconds: 30 }, 'not both'],
  ])('refuse a lobby with %j', async (form, why) => {
    await expect(ann.ask(CREATE_LOBBY, { game: 'counting', ...form })).rejects.toThrow(why);
  });

  it('run a clock to its flag, rate the loss, and keep the clock for a rematch', async () => {
    const { id, lobby } = await startMatch([ann, bob], { ...BLITZ, rated: true });
    await pass(10_000);
    await count(ann, id);
    await count(bob, id);
    expect((await read(id)).seats).toMatchObject([
      { millisecondsLeft: 52_000, runsOutAt: new Date(now() + 52_000).toISOString() },
      { millisecondsLeft: 62_000, runsOutAt: null },
    ]);
    await pass(52_000);

    await until(async () => (await read(id)).outcome);
    expect(await read(id)).toMatchObject({
      outcome: { reason: 'OUT_OF_TIME', winners: [1] },
      seats: [{ millisecondsLeft: 0, outOfTime: true, resigned: false, result: 'FORFEITED' }, { result: 'WON' }],
    });
    const { ratingChanges } = await readMatch(ann, id, 'ratingChanges { before after }');
    expect(ratingChanges.map(({ before, after }) => Math.sign(after - before))).toEqual([-1, 1]);
    for (const player of [ann, bob]) await player.ask(SET_READY, { id: lobby });
    const { match } = await readLobby(ann, lobby, 'match { id turnSeconds clock { seconds increment } }');
    expect(match).toMatchObject({ turnSeconds: null, clock: BLITZ.clock });
    await offer(ann, match.id, 'DRAW');
    expect(await accept(bob, match.id)).toMatchObject({
      outcome: { reason: 'DRAW_AGREED', winners: [0, 1] },
      seats: [{ result: 'DREW' }, { result: 'DREW' }],
    });
  });

  it('let exactly one of a move and a falling flag win, and the record verifies', async () => {
    const ids = [];
    for (let started = 0; started < 8; started++) ids.push((await startMatch([ann, bob], BLITZ)).id);
    await pass(59_999);
    const [first, ...racing] = ids;
    const last = racing.pop();
    const refusals = [await reasonOf(count(ann, first))];
    // The first node's clock lags by a millisecond, so it takes moves while the second lets flags fall.
    nodes[1].clock.advance(1);
    const flag = (id) => nodes[1].app.get(CommandBus).execute(new TimeOut(id, 1));
    const races = racing.map((id) => Promise.all([reasonOf(count(ann, id)), flag(id)]));
    refusals.push(...(await Promise.all(races)).map(([refusal]) => refusal));
    await Promise.all([flag(first), flag(last)]);
    refusals.push(await reasonOf(count(ann, last)));
    nodes[0].clock.advance(1);

    expect([refusals[0], refusals.at(-1)]).toEqual([null, 'MATCH_OVER']);
    for (const [index, id] of ids.entries()) {
      const counted = refusals[index] === null;
      if (counted) await bob.ask(RESIGN, { id });
      expect(await verified(id)).toMatchObject({
        state: { actions: [Number(counted), 0] },
        outcome: { reason: counted ? 'RESIGNATION' : 'OUT_OF_TIME' },
      });
    }
  });

  it('charge no bank for an outage, whether its player moves in time or the deadline passes in it', async () => {
    const { id } = await startMatch([ann, bob], BLITZ);
    await pass(10_000);
    for (const { clock } of nodes) clock.advance(30_000);
    await count(ann, id);
    expect(await banksOf(id)).toEqual([52_000, 60_000]);

    await until(async () => (await sql`select at from heartbeat`.execute(nodes[0].store.sql)).rows[0].at === now());
    await pass(20_000);
    for (const { clock } of nodes) clock.advance(DAY_MS);
    await until(async () => (await banksOf(id))[1] !== 60_000);
    expect(await banksOf(id)).toEqual([52_000, 40_000]);
    await ann.ask(RESIGN, { id });
    expect((await verified(id)).outcome.winners).toEqual([1]);
  });

  it('take an action back: the log grows, and the abandoned line keeps its secrets', async () => {
    const { id, version } = await startMatch([ann, bob], { game: 'counting', seats: 2 });
    const watcher = stranger(nodes[1]);
    const updates = watcher.subscribe(
      `subscription { matchUpdated(id: "${id}", after: ${version}) { events { version data } match { version view } } }`,
    );
    await count(ann, id, 41);
    const abandoned = await count(bob, id, 42);
    expect((await read(id)).legalOffers).toEqual(['DRAW', 'TAKEBACK', 'PAUSE']);
    expect((await offer(ann, id, 'TAKEBACK')).offer).toEqual({ kind: 'TAKEBACK', seat: 0, awaited: [1] });
    const back = await accept(bob, id);
    expect(back).toMatchObject({ toAct: [0], view: { counts: [0, 0] }, offer: null });
    const end = await count(ann, id, 43);

    await until(() => updates.values.at(-1)?.match.version === end.version);
    const events = updates.values.flatMap(({ events }) => events);
    expect(events.map((event) => event.version)).toEqual(range(end.version + 1).slice(version + 1));
    const secretsIn = (events) => events.filter(({ data }) => data.type === 'Counted').map(({ data }) => data.secret);
    expect(secretsIn(events)).toEqual([null, null, null]);
    expect(secretsIn(await eventsOf(ann, id))).toEqual([41, null, 43]);
    const past = await readMatch(watcher, id, `at(version: ${abandoned.version}) { view } frames { view }`);
    expect(past.at.view.counts).toEqual([1, 1]);
    expect([abandoned, back, end].map(({ version }) => past.frames[version - 1].view.counts)).toEqual([
      [1, 1],
      [0, 0],
      [1, 0],
    ]);
    await ann.ask(RESIGN, { id });
    expect((await verified(id)).state.counts).toEqual([1, 0]);
  });

  it('refuse a takeback in a game whose own read models would not heed it', async () => {
    const { id } = await startMatch([ann, bob], { game: 'followed', seats: 2 });
    await count(ann, id);
    expect((await read(id)).legalOffers).toEqual(['DRAW', 'PAUSE']);
    expect(await reasonOf(offer(ann, id, 'TAKEBACK'))).toBe('NO_TAKEBACKS');
    await ann.ask(RESIGN, { id });
  });

  it('end a pause after a day, with the time that was left', async () => {
    const { id } = await startMatch([ann], { ...BLITZ, bots: 1 });
    await pass(15_000);
    const dayLater = new Date(now() + DAY_MS).toISOString();
    expect(await offer(ann, id, 'PAUSE')).toMatchObject({ toAct: [], deadline: null, pause: { until: dayLater } });
    expect(await reasonOf(count(ann, id))).toBe('PAUSED');
    const waiting = await ann.ask('{ me { matches(waiting: true) { nodes { id } } } }');
    expect(waiting.matches.nodes).toEqual([]);

    await pass(DAY_MS);
    await until(async () => (await read(id)).pause === null);
    expect((await read(id)).deadline).toBe(new Date(now() + 45_000).toISOString());
    await ann.ask(RESIGN, { id });
  });

  it('give no time back for an outage in a pause, whether it ends before the pause or after', async () => {
    const { id } = await startMatch([ann], { ...BLITZ, bots: 1 });
    const beDownFor = async (ms) => {
      for (const { clock } of nodes) clock.advance(ms);
      await until(async () => (await sql`select at from heartbeat`.execute(nodes[0].store.sql)).rows[0].at === now());
    };
    await pass(15_000);
    await offer(ann, id, 'PAUSE');
    await beDownFor(30_000);
    await send(ann, `resume(matchId: "${id}")`);
    await pass(5000);
    await count(ann, id);
    await until(async () => (await read(id)).toAct.includes(0));
    await offer(ann, id, 'PAUSE');
    expect((await banksOf(id))[0]).toBe(42_000);

    await beDownFor(2 * DAY_MS);
    await until(async () => (await read(id)).pause === null);
    expect((await read(id)).deadline).toBe(new Date(now() + 42_000).toISOString());
    await ann.ask(RESIGN, { id });
    expect((await verified(id)).outcome.winners).toEqual([1]);
  });

  it('let an admin pause and resume, which the audit shows', async () => {
    const admin = await logIn(nodes[0], ADMIN);
    const { id } = await startMatch([ann, bob], BLITZ);
    expect((await send(admin, `pauseMatch(matchId: "${id}")`)).pause).toEqual({ until: null });
    expect(await reasonOf(send(ann, `resume(matchId: "${id}")`))).toBe('PAUSED_BY_ADMIN');
    await pass(2 * DAY_MS);
    expect(await send(admin, `resumeMatch(matchId: "${id}")`)).toMatchObject({ toAct: [0], pause: null });
    expect(await banksOf(id)).toEqual([60_000, 60_000]);
    const { audit } = await admin.ask('{ admin { audit(first: 2) { nodes { action } } } }');
    expect(audit.nodes).toEqual([{ action: 'ResumeMatch' }, { action: 'PauseMatch' }]);
  });
});
