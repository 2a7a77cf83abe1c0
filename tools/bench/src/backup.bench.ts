import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { conquest } from '@rollbook/conquest';
import { LocalMatch, playOut } from 'rollbook/engine';
import { openPostgres, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { report, scaled } from './measure';
import { withPostgres, withServer } from './stage';
import { storeMatch } from './store-match';

const SIZES = [100_000, 1_000_000].map(scaled);
/** Far less than the larger backup, so a command that held it would fail. */
const HEAP_MB = 128;
const MB = 2 ** 20;

const folder = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
const [file, peakFile] = [join(folder, 'backup.jsonl'), join(folder, 'peak')];

/** Runs the built command in a process of its own, which notes its peak memory as it ends. */
async function rollbook(command: string, databaseUrl: string, events: number): Promise<void> {
  const notePeak = `import { writeFileSync } from 'node:fs';
    process.on('exit', () => writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)));`;
  const node = [`--max-old-space-size=${HEAP_MB}`, '--import', `data:text/javascript,${encodeURIComponent(notePeak)}`];
  const began = performance.now();
  const child = spawn(process.execPath, [...node, join(process.cwd(), 'dist/node/rollbook.js'), command, file], {
    cwd: folder,
    env: { DATABASE_URL: databaseUrl, PEAK_FILE: peakFile },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let messages = '';
  child.stderr.on('data', (text) => (messages += String(text)));
  await once(child, 'close');
  if (child.exitCode !== 0) throw new Error(`rollbook ${command} failed: ${messages}`);

  const what = `${command} of ${events.toLocaleString('en')} events`;
  report(`${what}, from start to exit`, (performance.now() - began) / 1000, 's');
  report(`${what}, peak memory`, (Number(readFileSync(peakFile, 'utf8')) * 1024) / MB, 'MB');
}

/** Copies the one real match under new ids, each command with a receipt, until the log has this many events. */
async function growTo(db: Sql, events: number, { id, length }: { id: string; length: number }): Promise<void> {
  await sql`
    with copied as (
      insert into event_rows (position, stream, version, at, account, request_id, shape, data_values, cause_values)
      select place, 'match-' || name, version, at, account, request_id, shape,
        replace(data_values, ${id}, name), cause_values
      from head h, generate_series(0, (${events} - h.position - 1) / ${length}) copy, event_rows e,
        lateral (select h.position + copy * ${length} + version as place, h.position || '-' || copy as name) placed
      where e.stream = ${`match-${id}`} and place <= ${events}
      returning position, cause_values
    ), receipted as (
      insert into receipts
      select receipt_key('', position::text), position, 0, 31 from copied where cause_values is not null
    )
    update head set position = ${events}`.execute(db);
}

async function countEvents(url: string): Promise<number | undefined> {
  const database = await openPostgres(url);
  const counting = sql<{ count: number }>`select count(*) from events`.execute(database.sql);
  return (await counting.finally(() => database.close())).rows[0]?.count;
}

try {
  await withPostgres(async (url) => {
    const local = new LocalMatch(conquest, { seed: 'backup', seats: 4 });
    playOut(local);
    await withServer(url, (server) => storeMatch(server, local));
    const source = await openPostgres(url);
    try {
      for (const events of SIZES) {
        await growTo(source.sql, events, { id: local.match.terms.id, length: local.match.version });
        await rollbook('backup', url, events);
        report('its file', statSync(file).size / MB, 'MB');
        await sql`create database ${sql.id(`restored_${events}`)}`.execute(source.sql);
        const target = new URL(`restored_${events}`, url).href;
        await rollbook('restore', target, events);
        if ((await countEvents(target)) !== events) throw new Error('The restored log has another length.');
      }
    } finally {
      await source.close();
    }
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
