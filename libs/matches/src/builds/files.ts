import { createHash } from 'node:crypto';
import type { Sql } from '@rollbook/event-store';
import { hashOfRules, type BrowserFiles, type Bundle } from '@rollbook/folders';
import { sql } from 'kysely';
import { range } from 'rollbook/engine';
import { buildTables } from './tables';

/** A backup has a row on each line, and reads them a thousand at a time. */
const PART_BYTES = 32 * 1024;
const PARTS_AT_ONCE = 100;
const RULES = 'game.cjs';

export function hashOfAssets(files: BrowserFiles): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of [...files].sort(([one], [other]) => (one < other ? -1 : 1))) {
    hash.update(`${name} ${bytes.length} `).update(bytes);
  }
  return hash.digest('hex').slice(0, 32);
}

export function storeRules(db: Sql, rules: Bundle): Promise<void> {
  return store(db, hashOfRules(rules), new Map([[RULES, Buffer.from(rules.code)]]));
}

export function storeAssets(db: Sql, files: BrowserFiles): Promise<void> {
  return store(db, hashOfAssets(files), files);
}

/** Null if the store lacks them, or holds other bytes than the hash names. */
export async function readRules(db: Sql, hash: string): Promise<Bundle | null> {
  const rules = { code: (await read(db, hash)).get(RULES)?.toString() ?? '' };
  return hashOfRules(rules) === hash ? rules : null;
}

/** Null likewise. */
export async function readAssets(db: Sql, hash: string): Promise<BrowserFiles | null> {
  const files = await read(db, hash);
  return hashOfAssets(files) === hash ? files : null;
}

/** Also mends a stored copy that is damaged. */
async function store(db: Sql, hash: string, files: BrowserFiles): Promise<void> {
  const { rows: stored } = await sql<{ name: string; digest: string }>`
    select name, encode(sha256(string_agg(bytes, '' order by part)), 'hex') as digest
    from build_files where hash = ${hash} group by name`.execute(db);
  const digestOf = (bytes: Uint8Array | string = '') => createHash('sha256').update(bytes).digest('hex');
  if (stored.length === files.size && stored.every(({ name, digest }) => digest === digestOf(files.get(name)))) return;

  const rows = [...files].flatMap(([name, bytes]) =>
    range(Math.max(1, Math.ceil(bytes.length / PART_BYTES))).map((part) => ({
      hash,
      name,
      part,
      bytes: Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)),
    })),
  );
  await buildTables(db).deleteFrom('build_files').where('hash', '=', hash).execute();
  while (rows.length > 0)
    await buildTables(db).insertInto('build_files').values(rows.splice(0, PARTS_AT_ONCE)).execute();
}

async function read(db: Sql, hash: string): Promise<Map<string, Buffer>> {
  const { rows } = await sql<{ name: string; bytes: Uint8Array }>`
    select name, string_agg(bytes, '' order by part) as bytes from build_files where hash = ${hash} group by name`.execute(
    db,
  );
  return new Map(rows.map(({ name, bytes }) => [name, Buffer.from(bytes)]));
}
