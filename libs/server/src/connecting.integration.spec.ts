import { execFileSync } from 'node:child_process';
import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openPostgres } from '@rollbook/event-store';
import { afterThisFile, describeWith, ownPostgres, playOn, queryOnce } from '@rollbook/harness';
import { registerMany, startMatch, startNode, until } from '@rollbook/harness';
import { startPgBouncer } from '@rollbook/services';
import { sql } from 'kysely';
import { readSettings } from './settings';

describeWith(["PostgreSQL's programs"], 'PostgreSQL', () => {
  let postgres;
  beforeAll(async () => (postgres = await ownPostgres()));

  async function askAt(url, text) {
    const database = await openPostgres(readSettings({ DATABASE_URL: url }).databaseUrl);
    return (
      await sql
        .raw(text)
        .execute(database.sql)
        .finally(() => database.close())
    ).rows;
  }

  describeWith(['PgBouncer'], 'behind PgBouncer in session mode', () => {
    it('serves moves, lists and timers, with its time limits in force', async () => {
      const pgBouncer = await startPgBouncer(postgres.url);
      afterThisFile(() => pgBouncer.remove());
      const node = await startNode({ DATABASE_URL: pgBouncer.url });
      const players = await registerMany(node, 2);
      const { id } = await startMatch(players, { game: 'shelfie', bots: 1 });
      await playOn(players, id, ({ version }) => version > 25);

      expect((await players[0].ask('{ matches { nodes { id } } }')).nodes).toEqual([{ id }]);
      await until(() => node.scheduler.fired.byJob > 0);
      const limits = sql`select current_setting('statement_timeout') as statement,
        current_setting('idle_in_transaction_session_timeout') as idle`;
      expect((await limits.execute(node.store.sql)).rows).toEqual([{ statement: '10s', idle: '10s' }]);
      expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]);
      await node.stop();
    });
  });

  it('is reached through the folder of its socket, and named so when it is not', async () => {
    const url = `postgres://postgres@/postgres?host=${postgres.folder}&port=${new URL(postgres.url).port}`;
    expect(await askAt(url, 'select inet_client_addr() as address')).toEqual([{ address: null }]);
    await expect(askAt(url.replace('@/postgres', ':hunter2@/absent'), 'select')).rejects.toThrow(
      `Cannot use PostgreSQL at ${postgres.folder}/absent (DATABASE_URL): database "absent" does not exist.`,
    );
  });

  describeWith(['OpenSSL'], 'with a certificate of a private CA', () => {
    const ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
    const withSsl = (parameters, host = 'localhost') => `${postgres.url.replace('127.0.0.1', host)}?${parameters}`;
    let ca;
    beforeAll(async () => {
      const { folder, url } = postgres;
      const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256';
      const openssl = (args) =>
        execFileSync('openssl', `${request} ${args}`.split(' '), { cwd: folder, stdio: 'pipe' });
      openssl('-subj /CN=private-ca -keyout ca.key -out ca.crt');
      openssl('-subj /CN=db.example.test -CA ca.crt -CAkey ca.key -keyout server.key -out server.crt');
      chownSync(join(folder, 'server.key'), statSync(folder).uid, statSync(folder).gid);
      ca = join(folder, 'ca.crt');
      await queryOnce(url, 'alter system set ssl = on');
      await postgres.stop();
      await postgres.start();
    });

    it('is refused with what to set, and each advice works', async () => {
      await expect(askAt(withSsl('sslmode=require'), 'select')).rejects.toThrow(
        /Add sslrootcert=FILE to the URL.* sslmode=no-verify /,
      );
      await expect(askAt(withSsl(`sslmode=require&sslrootcert=${ca}`), 'select')).rejects.toThrow(
        /Use a name that its certificate has, or sslmode=verify-ca&uselibpqcompat=true /,
      );
      for (const advice of ['sslmode=no-verify', `sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${ca}`])
        expect(await askAt(withSsl(advice), ENCRYPTED)).toEqual([{ ssl: true }]);
    });

    it('names a file of a CA that is not there', async () => {
      await expect(askAt(withSsl(`sslrootcert=${ca}.absent`), 'select')).rejects.toThrow(
        /\(DATABASE_URL\).*ca\.crt\.absent/,
      );
    });
  });
});
