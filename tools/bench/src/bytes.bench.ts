import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { IN_FLIGHT } from './load/closed-loop';
import { withTables, type DrivenMatch } from './load/tables';
import { report, scaled } from './measure';
import { withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

/** Enough for each match to have taken snapshots. */
const MOVES_IN_A_MATCH = scaled(500);
/** These fill the first page of each table and index, which would else count as growth. */
const FIRST_MOVES = 20;

/** Each table with its TOAST and maps, and each index, of every schema. Nothing is vacuumed or rebuilt first. */
const SIZES = `
  select c.oid::regclass::text as name, pg_table_size(c.oid)::float as bytes
  from pg_class c join pg_namespace n on n.oid = relnamespace
  where relkind in ('r', 'i') and nspname <> 'pg_toast'`;
const BEHIND = 'select from projections p, head where p.position < head.position';

async function sizesAfter(moves: number, tables: readonly DrivenMatch[], client: pg.Client) {
  await Promise.all(
    tables.map(async ({ move }) => {
      for (let made = 0; made < moves; made++) await move();
    }),
  );
  while ((await client.query(BEHIND)).rows.length > 0) await setTimeout(100);
  const { rows } = await client.query<{ name: string; bytes: number }>(SIZES);
  return new Map(rows.map(({ name, bytes }) => [name, bytes]));
}

async function reportGrowth(tables: readonly DrivenMatch[], client: pg.Client): Promise<void> {
  const before = await sizesAfter(FIRST_MOVES, tables, client);
  const after = await sizesAfter(MOVES_IN_A_MATCH, tables, client);
  const moves = tables.length * MOVES_IN_A_MATCH;
  const growth = [...after]
    .map(([name, bytes]) => ({ name, bytes: (bytes - (before.get(name) ?? 0)) / moves }))
    .sort((one, other) => other.bytes - one.bytes);
  for (const { name, bytes } of growth) if (bytes >= 1) report(name, bytes, 'bytes');
  const total = growth.reduce((sum, { bytes }) => sum + bytes, 0);
  report(`all that each of ${moves.toLocaleString('en')} Conquest moves adds (target: 600)`, total, 'bytes');
}

await withPostgres(async (database) => {
  const client = new pg.Client(database);
  await client.connect();
  await withServerProcess(environmentFor(database), (url) =>
    withTables([url], IN_FLIGHT, {}, (tables) => reportGrowth(tables, client)),
  ).finally(() => client.end());
});
