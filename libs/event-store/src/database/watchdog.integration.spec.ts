import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterThisFile, describeWith, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { isTransient } from './errors';
import { openPostgres } from './postgres';
import { SILENT_AFTER_TICKS } from './watchdog';

/**
 * A watched database behind a route that can swallow bytes. What it has swallowed once stays dead, as after a failover.
 * The test counts out the time for which a probe waits.
 */
async function openBehindRoute({ ticksForEachProbe = 0 } = {}) {
  const { DATABASE_URL: direct } = await postgres.create();
  const url = new URL(direct);
  const { port, hostname } = url;
  const sockets = [];
  let swallowing = false;
  const route = createServer((client) => {
    sockets.push(client.on('error', () => undefined));
    if (swallowing) return;
    const server = connect(Number(port || 5432), hostname).on('error', () => undefined);
    sockets.push(server);
    client.pipe(server).pipe(client);
  });
  await once(route.listen(0, '127.0.0.1'), 'listening');
  afterThisFile(() => [route.close(), sockets.map((socket) => socket.destroy())]);
  url.host = `127.0.0.1:${route.address().port}`;

  const probes = [];
  function ticker(tick) {
    const probe = { tick, waiting: true };
    probes.push(probe);
    queueMicrotask(() => wait(probe, ticksForEachProbe));
    return () => (probe.waiting = false);
  }
  const database = await openPostgres(url.href, { ticker });
  afterThisFile(() => database.close());
  const logs = [];
  database.driver.watch(pino({}, { write: (line) => logs.push(JSON.parse(line).msg) }));
  return {
    direct,
    logs,
    probes,
    ask: async (text) => (await sql.raw(text).execute(database.sql)).rows,
    swallow() {
      swallowing = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => (swallowing = false),
  };
}

function wait({ tick }, ticks) {
  for (let left = ticks; left > 0; left--) tick();
}

describeWith(postgres.needs, 'the watchdog', () => {
  it('fails the queries of a silent server, also those that wait for a connection, and lets go', async () => {
    const { ask, swallow, mend, logs, probes } = await openBehindRoute();
    await Promise.all([ask('select'), ask('select')]);
    await until(() => probes.length > 0 && !probes.at(-1).waiting);
    swallow();
    const asking = Promise.all(Array.from({ length: 40 }, () => ask('select').catch((error) => error)));
    wait(await until(() => probes.find(({ waiting }) => waiting)), SILENT_AFTER_TICKS);
    const errors = [...(await asking), await ask('select').catch((error) => error)];
    expect(errors.map((error) => [error.message, isTransient(error)])).toEqual(
      Array(41).fill(['PostgreSQL does not answer.', true]),
    );

    const swallowed = await until(() => probes.find(({ waiting }) => waiting));
    mend();
    wait(swallowed, SILENT_AFTER_TICKS);
    expect(await until(() => ask('select 1 as one').catch(() => null))).toEqual([{ one: 1 }]);
    expect(logs).toEqual([expect.stringMatching(/does not answer/), expect.stringMatching(/no longer silent/)]);
  });

  it('leaves alone a statement that outlasts its patience, while each probe is answered just in time', async () => {
    const { ask, direct, logs, probes } = await openBehindRoute({ ticksForEachProbe: SILENT_AFTER_TICKS - 1 });
    const blocker = new pg.Client(direct);
    await blocker.connect();
    await blocker.query('select pg_advisory_lock(1)');
    const asking = ask('select 1 as one from pg_advisory_lock(1)');
    const before = probes.length;
    await until(() => probes.length > before + 2).finally(() => blocker.end());

    expect(await asking).toEqual([{ one: 1 }]);
    expect(logs).toEqual([]);
  });
});
