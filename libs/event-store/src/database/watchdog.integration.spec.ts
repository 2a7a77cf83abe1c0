import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterThisFile, describeWith, postgres, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { pino } from 'pino';
import { isTransient } from './errors';
import { openPostgres } from './postgres';

/** A watched database behind a route that can swallow bytes. What it has swallowed once stays dead, as after a failover. */
async function openBehindRoute() {
  const url = new URL((await postgres.create()).DATABASE_URL);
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

  const database = await openPostgres(url.href);
  afterThisFile(() => database.close());
  const logs = [];
  database.driver.watch(pino({}, { write: (line) => logs.push(JSON.parse(line).msg) }));
  return {
    logs,
    ask: async (text) => (await sql.raw(text).execute(database.sql)).rows,
    swallow() {
      swallowing = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => (swallowing = false),
  };
}

describeWith(postgres.needs, 'the watchdog', () => {
  it.concurrent(
    'fails the queries of a silent server, also those that wait for a connection, and lets go',
    async () => {
      const { ask, swallow, mend, logs } = await openBehindRoute();
      await Promise.all([ask('select'), ask('select')]);
      swallow();
      const errors = await Promise.all(Array.from({ length: 40 }, () => ask('select').catch((error) => error)));
      errors.push(await ask('select').catch((error) => error));
      expect(errors.map((error) => [error.message, isTransient(error)])).toEqual(
        Array(41).fill(['PostgreSQL does not answer.', true]),
      );

      mend();
      expect(await until(() => ask('select 1 as one').catch(() => null))).toEqual([{ one: 1 }]);
      expect(logs).toEqual([expect.stringMatching(/does not answer/), expect.stringMatching(/no longer silent/)]);
    },
  );

  it.concurrent('leaves alone a statement that outlasts its patience', async () => {
    const { ask, logs } = await openBehindRoute();
    expect(await ask('select 1 as one from pg_sleep(5)')).toEqual([{ one: 1 }]);
    expect(logs).toEqual([]);
  });
});
