import { migrateOn, openPostgres, storeMigrations } from '@rollbook/event-store';
import { afterThisFile, describeWith, postgres, queryOnce, until } from '@rollbook/harness';
import { backUp, BackupReader, restore, StoreNotEmpty } from '.';

const MIGRATIONS = {
  ...storeMigrations,
  'zoo/0001': `
    create table keepers (id bigint generated always as identity primary key, name text not null);
    create table animals (
      id serial primary key, keeper bigint references keepers, "odd name" text, facts jsonb, weight float8,
      born timestamptz, photo bytea, tags text[], heavy boolean generated always as (weight > 100) stored
    );
    create table visitors (name text);
    create table gate (open boolean);
    insert into gate values (true);`,
};

const ROWS = String.raw`
  insert into keepers (name) select 'keeper ' || n from generate_series(1, 2500) n;
  insert into animals (keeper, "odd name", facts, weight, born, photo, tags) values
    (1, E' two\r\nlines, "quoted" \\ \u2028 🦓 ', '{"big": 12345678901234567890.10}', 0.1::float8 + 0.2,
      '2026-03-29 01:02:03.456789+05:30', '\x00ff', array['a,b', null, '']),
    (2500, '', 'null', 'NaN', null, '', '{}'),
    (null, null, null, null, null, null, null);
  insert into visitors values ('passing through');
  update gate set open = false;
  create table census (count int);
  insert into projections (name, slot, version, tables) values ('census', 'live', '1', '{census}');
  insert into snapshots values ('stream', 'code', 1, '{}');`;

async function open(query = '') {
  const { DATABASE_URL: url } = await postgres.create();
  const database = await openPostgres(url + query);
  afterThisFile(() => database.close());
  return { database, url, ask: (text) => queryOnce(url, text) };
}

async function filled(query = '') {
  const store = await open(query);
  await migrateOn(store.database.sql, MIGRATIONS);
  await store.ask(ROWS);
  return store;
}

async function linesOf({ database }, onWrite = () => undefined) {
  let text = '';
  await backUp(database, {
    transientTables: ['visitors'],
    write: async (more) => void ((text += more), await onWrite()),
  });
  return text.trimEnd().split('\n');
}

async function restoreInto({ database }, lines, migrations = MIGRATIONS) {
  const reader = new BackupReader(lines.values());
  return restore(database, { migrations, reader, header: await reader.header() });
}

const tablesOf = async ({ ask }) => (await ask(`select tablename from pg_tables where schemaname = 'public'`)).length;
const contentOf = ({ ask }, table) => ask(`select t::text from ${table} t order by 1`);

describeWith(postgres.needs, 'a backup', () => {
  let source, lines, empty;
  beforeAll(async () => {
    [source, empty] = await Promise.all([filled(), open()]);
    lines = await linesOf(source);
  });

  it('takes every table but read models, snapshots, bookkeeping and transient ones, parents first', () => {
    const { tables, migrations } = JSON.parse(lines[0]);

    expect(tables.map(({ name }) => name)).toEqual([
      'keepers',
      'animals',
      'event_rows',
      'event_shapes',
      'gate',
      'head',
      'receipt_days',
      'receipts',
    ]);
    expect(migrations).toEqual(Object.keys(MIGRATIONS).sort());
  });

  it('brings back every value, also from a file with CRLF, a byte order mark and blank lines', async () => {
    const target = await open();
    await restoreInto(target, [`\ufeff${lines[0]}\r`, ...lines.slice(1).flatMap((line) => ['\r', `${line}\r`]), '']);

    for (const table of ['keepers', 'animals', 'gate']) {
      expect(await contentOf(target, table)).toEqual(await contentOf(source, table));
    }
    expect(await contentOf(target, 'visitors')).toEqual([]);
    expect(await target.ask(`insert into keepers (name) values ('new') returning id`)).toEqual([{ id: '2501' }]);
    expect(await target.ask('select store_id from head')).not.toEqual(await source.ask('select store_id from head'));
  });

  it('makes the keys of a large table again, and refuses rows that break one', async () => {
    const tickets = (columns) => ({ ...storeMigrations, 'zoo/0001': `create table tickets (${columns})` });
    const keyed = tickets('id int primary key, day int, seat int, unique (day, seat)');
    const [sold, target] = await Promise.all([open(), open()]);
    await migrateOn(sold.database.sql, keyed);
    await sold.ask('insert into tickets select n, n / 10, n % 10 from generate_series(1, 1001) n');
    const taken = await linesOf(sold);

    const stricter = tickets('id int primary key, day int unique, seat int');
    await expect(restoreInto(target, taken, stricter)).rejects.toThrow(/^Line \d+: the table tickets refuses the rows/);
    await expect(restoreInto(target, taken, tickets('id int, day date, seat int'))).rejects.toThrow(/refuses the rows/);
    expect(await tablesOf(target)).toBe(0);

    await restoreInto(target, taken, keyed);
    const keys = `select conname, pg_get_constraintdef(oid) from pg_constraint where conrelid = 'tickets'::regclass order by 1`;
    expect(await target.ask(keys)).toEqual(await sold.ask(keys));
    expect(await contentOf(target, 'tickets')).toEqual(await contentOf(sold, 'tickets'));
  });

  it('is restored by a later version, whose migrations see its rows', async () => {
    const later = `alter table keepers rename name to title; update keepers set title = upper(title);`;
    const target = await open();
    await restoreInto(target, lines, { ...MIGRATIONS, 'zoo/0002': later });

    expect(await target.ask('select title from keepers where id = 7')).toEqual([{ title: 'KEEPER 7' }]);
    expect(await target.ask(`select from migrations where name = 'zoo/0002'`)).toHaveLength(1);
  });

  it('is one snapshot, and outlasts a reader that is slower than the limit on idle transactions', async () => {
    const busy = await filled('?idle_in_transaction_session_timeout=200');
    const idleTooLong = `select from pg_stat_activity where datname = current_database()
      and state = 'idle in transaction' and state_change < now() - interval '400 ms'`;
    let meanwhile;
    const taken = await linesOf(busy, () => {
      const work = () => busy.ask(`delete from animals; insert into keepers (name) values ('late')`);
      return (meanwhile ??= work().then(() => until(async () => (await busy.ask(idleTooLong)).length > 0)));
    });

    const rowsIn = (all) => all.filter((line) => line.startsWith('[') && !line.startsWith('["true","0"'));
    expect(rowsIn(taken)).toEqual(rowsIn(lines));
  });

  it("leaves another program's table out of a restore, and says so", async () => {
    const [shared, target] = await Promise.all([filled(), open()]);
    await shared.ask(`create table invoices as select 1 as total`);

    expect(await restoreInto(target, await linesOf(shared))).toEqual({ foreignTables: ['invoices'] });
    expect(await contentOf(target, 'keepers')).toHaveLength(2500);
  });

  it('is not restored over a store', async () => {
    await expect(restoreInto(source, lines)).rejects.toThrow(StoreNotEmpty);
    expect(await contentOf(source, 'visitors')).toHaveLength(1);
  });

  const edited = (index, from, to) => lines.with(index, lines[index].replace(from, to));

  it.each([
    ['is empty', () => [''], /^Line 1: the file is empty/],
    ['is something else', () => ['{"format":"rollbook-record","formatVersion":1}'], /^Line 1: .*not a Rollbook backup/],
    ['has a newer format', () => edited(0, '"formatVersion":1', '"formatVersion":2'), /^Line 1: .*newer Rollbook/],
    ['has an edited header', () => edited(0, '2500', '2499'), /^Line 2: this is not the checksum of line 1;/],
    ['is cut off in its header', () => [lines[0].slice(0, 90)], /^Line 1: the header was cut off/],
    ['is cut off after a seal', () => lines.slice(0, 1003), /^Line 1003: the backup is cut off in the table keepers/],
    ['is cut off in a row', () => [...lines.slice(0, 1500), '["14'], /^Line 1501: the backup is cut off/],
    ['lacks its last line', () => lines.slice(0, -1), /cut off in the table receipt_days/],
    ['lacks its last character', () => edited(lines.length - 1, /.$/, ''), /cut off in the table receipt_days/],
    ['has an edited row', () => edited(1500, 'keeper', 'Keeper'), /^Line 2004: .* lines 1004 to 2003; .* edited/],
    ['has lost a row', () => lines.toSpliced(5, 1), /^Line 1002: a row should be here/],
    [
      'has two blocks swapped',
      () => lines.toSpliced(2, 2002, ...lines.slice(1003, 2004), ...lines.slice(2, 1003)),
      /^Line 1003: /,
    ],
    ['goes on past its end', () => [...lines, ...lines], /the file goes on/],
  ])('that %s is refused, and the store stays empty', async (_, damaged, message) => {
    await expect(restoreInto(empty, damaged())).rejects.toThrow(message);
    expect(await tablesOf(empty)).toBe(0);
  });

  it.each([
    ['lacks one of its migrations', storeMigrations, /zoo\/0001, which needs a newer Rollbook/],
    ['fails to migrate on', { ...MIGRATIONS, 'zoo/0002': 'select 1 / 0' }, /division by zero/],
  ])('leaves the store empty when this version %s', async (_, migrations, message) => {
    await expect(restoreInto(empty, lines, migrations)).rejects.toThrow(message);
    expect(await tablesOf(empty)).toBe(0);
  });
});
