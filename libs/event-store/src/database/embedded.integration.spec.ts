import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterThisFile, embedded, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { pino } from 'pino';
import { openEmbedded, openEmbeddedToRead } from './embedded';
import { keepUp } from './upkeep';

describe('the embedded database', () => {
  let folder, database;
  const ask = async (text, on = database) => (await sql.raw(text).execute(on.sql)).rows;
  const lastCheckpoint = async () => (await ask('select redo_lsn::text from pg_control_checkpoint()'))[0].redo_lsn;
  const writeWal = (megabytes) => ask(`select pg_logical_emit_message(true, '', repeat('x', ${megabytes} << 20))`);
  const modesIn = (path) =>
    new Set(['', ...readdirSync(path, { recursive: true })].map((name) => statSync(join(path, name)).mode & 0o777));

  // As release 0.1.0 left its folders: last run with fsync off, and open to all.
  beforeAll(async () => {
    ({ ROLLBOOK_DATA: folder } = await embedded.create());
    const cluster = join(folder, 'postgres');
    const old = await PGlite.create(cluster);
    await old.exec(`create table purses (id int primary key, coins int); create table moves (id serial);
      insert into purses select generate_series(1, 2000), 100`);
    await old.close();
    for (const name of ['', ...readdirSync(cluster, { recursive: true })])
      chmodSync(join(cluster, name), statSync(join(cluster, name)).isFile() ? 0o666 : 0o755);
    database = await openEmbedded(folder);
    afterThisFile(() => database.close());
  });

  it('opens a folder of 0.1.0, and closes it to other users', async () => {
    expect(await ask('select count(*) from purses')).toEqual([{ count: 2000 }]);
    expect(modesIn(join(folder, 'postgres'))).toEqual(new Set([0o700, 0o600]));
  });

  it('lets its process go on while a statement runs', async () => {
    const [began, seen] = ['began', 'seen'].map((name) => join(folder, 'postgres', name));
    const waiting = ask(`do $$ begin
      execute format('copy (select 1) to %L', current_setting('data_directory') || '/began');
      while (pg_stat_file('seen', true)).size is null loop
        assert clock_timestamp() < now() + interval '1 minute', 'The process stood still.';
      end loop;
    end $$`);

    await Promise.race([waiting, until(() => existsSync(began))]);
    renameSync(began, seen);

    await expect(waiting).resolves.toEqual([]);
    rmSync(seen);
  });

  it('pays no heed to the variables that are meant for a server', async () => {
    const { ROLLBOOK_DATA } = await embedded.create();
    const variables = {
      PGHOST: '/nowhere',
      PGUSER: 'stranger',
      PGDATABASE: 'other',
      PGSSLMODE: 'require',
      PGSSLNEGOTIATION: 'direct',
      PGREPLICATION: 'true',
      PGOPTIONS: '-c default_transaction_read_only=on',
    };
    const before = { ...process.env };
    Object.assign(process.env, variables);
    const other = await openEmbedded(ROLLBOOK_DATA).finally(() => {
      for (const name in variables) Reflect.deleteProperty(process.env, name);
      Object.assign(process.env, before);
    });
    afterThisFile(() => other.close());

    await ask('create table written as select current_user as who, current_database() as place', other);
    expect(await ask('select * from written', other)).toEqual([{ who: 'postgres', place: 'postgres' }]);
  });

  it('is copied at one moment while it is written, with no pause and for no one else to read', async () => {
    const move = (id) =>
      ask(`update purses set coins = coins + case id when ${id} then -1 else 1 end where id in (${id}, ${2001 - id});
        insert into moves default values`);
    let moves = 0;
    for (; moves < 20; moves++) await move(moves + 1);
    let copy;
    const copying = openEmbeddedToRead(folder).then((opened) => (copy = opened));
    while (!copy && moves < 1000) await Promise.race([move(++moves), copying]);
    await copying;

    const [copyFolder] = readdirSync(folder).filter((name) => name.startsWith('postgres.'));
    const [seen] = await ask(
      `select sum(coins) as coins, count(*) filter (where coins < 100) as payers, (select count(*) from moves) as moves from purses`,
      copy,
    );
    expect(statSync(join(folder, copyFolder)).mode & 0o777).toBe(0o700);
    await copy.close();
    expect(seen).toEqual({ coins: 200_000, payers: seen.moves, moves: seen.moves });
    expect(seen.moves).toBeGreaterThan(20);
    expect(readdirSync(folder).sort()).toEqual(['locks', 'postgres']);
  });

  it('vacuums and analyses a table that has changed, and leaves the others', async () => {
    await ask('create table quiet (id int); update purses set coins = 0; select pg_stat_force_next_flush()');

    await keepUp(database.sql, folder);

    const counts = await ask(`select vacuum_count + analyze_count as count from pg_stat_user_tables
      where relname in ('purses', 'quiet') order by relname`);
    expect(counts).toEqual([{ count: 2 }, { count: 0 }]);
  });

  it('freezes a table that never changes, before transaction ids wrap around', async () => {
    await ask('create table still as select 1 as id');
    const frozenUpTo = async () => (await ask(`select relfrozenxid::text from pg_class where relname = 'still'`))[0];
    const before = await frozenUpTo();
    await ask('set vacuum_freeze_table_age = 0; set vacuum_freeze_min_age = 0');
    await keepUp(database.sql, folder);
    await ask('reset vacuum_freeze_table_age; reset vacuum_freeze_min_age');
    expect(await frozenUpTo()).not.toEqual(before);
  });

  it('keeps its WAL within bounds', async () => {
    for (let round = 0; round < 10; round++) {
      await writeWal(12);
      await keepUp(database.sql, folder);
    }
    const [{ bytes }] = await ask('select sum(size)::bigint as bytes from pg_ls_waldir()');
    expect(bytes).toBeLessThanOrEqual(64 * 2 ** 20);
  });

  it('puts a checkpoint off for a copy, but not for one that was abandoned, once it serves', async () => {
    const copy = join(folder, 'postgres.copying-abc123');
    mkdirSync(copy);
    const before = await lastCheckpoint();
    await writeWal(9);
    await keepUp(database.sql, folder);
    expect(await lastCheckpoint()).toBe(before);

    utimesSync(copy, 0, 0);
    database.driver.watch(pino({ level: 'silent' }));
    await until(async () => (await lastCheckpoint()) !== before);
    expect(readdirSync(folder).sort()).toEqual(['locks', 'postgres']);
  });
});
