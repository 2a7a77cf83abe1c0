import { readFileSync } from 'node:fs';
import type { EventStore, Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import type { Reading } from './flatness';

export interface Probed {
  readonly readings: readonly Reading[];
  /** Before the probe and after it, so that its own work is not counted. */
  readonly cpuBefore: CpuMs;
  readonly cpuAfter: CpuMs;
}

/** Since they started. The embedded database's time is the node's. */
interface CpuMs {
  readonly node: number;
  readonly database: number | null;
}

const MB = 2 ** 20;
const WAL_SEGMENT_MB = 16;
const MS_A_TICK = 10;

/** By their job, the tables whose size must follow what is going on now, and not what has been. */
const WORKING_TABLES = {
  "BullMQ's jobs": ['bullmq.job'],
  "BullMQ's events and the rest": ['bullmq.event', 'bullmq.job_log', 'bullmq.metrics', 'bullmq.dedup', 'bullmq.meta'],
  timers: ['timers', 'timer_failures'],
  presence: ['presence_nodes', 'presence_sockets'],
  "live matches' dice": ['dice_matches', 'dice_pending'],
  'the head, checkpoints and leases': ['head', 'heartbeat', 'projections', 'followers', 'build_leases'],
};

/** These keep rows for a stated time that is longer than the run, or for good. */
const HISTORY = {
  'the log': ['event_rows'],
  receipts: ['receipts'],
  'the outbox, with what was sent': ['outbox'],
  notifications: ['notifications'],
};

/** To be called in the node's own process, which needs --expose-gc. */
export async function probe(store: EventStore): Promise<Probed> {
  return { cpuBefore: await cpuMsOf(store), readings: await readingsOf(store), cpuAfter: await cpuMsOf(store) };
}

async function cpuMsOf({ sql: db, database }: EventStore): Promise<CpuMs> {
  const { user, system } = process.cpuUsage();
  return { node: (user + system) / 1000, database: database.driver.embedded ? null : await serverCpuMs(db) };
}

async function readingsOf({ sql: db, tail }: EventStore): Promise<Reading[]> {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  const wal = await figure(db, 'select sum(size) from pg_ls_waldir()');
  const unsent = await figure(db, 'select count(*) from outbox where due_at is not null');
  const readings: Reading[] = [
    { what: 'heap after collection', value: heapUsed / MB, unit: 'MB', slack: { share: 0.05, plus: 0 } },
    { what: 'resident memory', value: rss / MB, unit: 'MB', slack: { share: 0.1, plus: 0 } },
    { what: 'listeners to the log', value: tail.listenerCount, unit: '', slack: { share: 0, plus: 10 } },
    { what: 'WAL on disk', value: wal / MB, unit: 'MB', slack: { share: 0, plus: WAL_SEGMENT_MB } },
    { what: 'the outbox, still to send', value: unsent, unit: 'rows', slack: { share: 0, plus: 20 } },
  ];
  for (const [what, tables] of Object.entries(WORKING_TABLES)) {
    const { rows, kB } = await sizeOf(db, tables);
    readings.push(
      { what: `${what}: rows`, value: rows, unit: 'rows', slack: { share: 0.25, plus: 200 } },
      { what: `${what}: with indexes and dead rows`, value: kB, unit: 'kB', slack: { share: 0.25, plus: 128 } },
    );
  }
  for (const [what, tables] of Object.entries(HISTORY)) {
    readings.push({ what: `history: ${what}`, value: (await sizeOf(db, tables)).kB, unit: 'kB' });
  }
  return readings;
}

async function figure(db: Sql, query: string): Promise<number> {
  const { rows } = await sql<{ value: number }>`select (${sql.raw(query)})::float8 as value`.execute(db);
  return rows[0]?.value ?? NaN;
}

async function sizeOf(db: Sql, tables: readonly string[]) {
  const total = (of: (table: string) => string) => figure(db, `select ${tables.map(of).join(' + ')}`);
  return {
    rows: await total((table) => `(select count(*) from ${table})`),
    kB: await total((table) => `pg_total_relation_size('${table}') / 1024`),
  };
}

/** From Linux's /proc: the server's processes that run now, and their parent's count of those that have ended. */
async function serverCpuMs(db: Sql): Promise<number> {
  const { rows } = await sql<{ pid: number }>`select pid from pg_stat_activity`.execute(db);
  const running = rows.flatMap(({ pid }) => statOf(pid) ?? []);
  const all = [...running, statOf(running[0]?.parent ?? 0)];
  return all.reduce((total, stat) => total + (stat?.ticks ?? NaN), 0) * MS_A_TICK;
}

function statOf(pid: number): { parent: number; ticks: number } | undefined {
  try {
    const fields = (readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1] ?? '').split(' ').map(Number);
    return { parent: fields[1] ?? 0, ticks: fields.slice(11, 15).reduce((total, ticks) => total + ticks) };
  } catch {
    return undefined;
  }
}
