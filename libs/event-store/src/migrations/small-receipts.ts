import { sql } from 'kysely';
import type { Sql } from '../database/database';

const PAGES_IN_A_STEP = 2000;

const TABLES = `
  alter table receipts rename to old_receipts;
  alter table old_receipts drop constraint receipts_pkey;

  -- The first 6 bytes depend on the account alone, so that its receipts can be found.
  create function receipt_key(account text, command_id text) returns uuid language sql stable
  return encode(
    substr(sha256(convert_to(account, 'UTF8')), 1, 6) ||
    substr(sha256(convert_to(account || '/' || command_id, 'UTF8')), 1, 10), 'hex')::uuid;

  -- A receipt has the position of its command's first event, or its versions where the events do not tell them.
  create table receipts (
    key uuid not null,
    position bigint,
    payload_hash integer not null,
    last_day integer not null,
    versions jsonb
  ) with (autovacuum_vacuum_scale_factor = 0.02);

  create function versions_of(receipt receipts) returns jsonb language sql stable
  return coalesce(receipt.versions, (
    select jsonb_object_agg(stream, versions) from (
      select stream, array[min(version) - 1, max(version)] as versions from events
      where position between receipt.position and (select commit_last from events where position = receipt.position)
      group by stream
    ) written), '{}');

  -- Counts the days on which a node has run. Each begins with a sweep, which has got to next_page or is done.
  create table receipt_days (
    only_row boolean primary key default true check (only_row),
    today integer not null default 0,
    began_at bigint not null default 0,
    next_page bigint
  );
  insert into receipt_days default values`;

/**
 * Old receipts have no date, so each is kept for 31 more days. One with no hash had an id that the server supplied,
 * which nobody can send again.
 */
export async function shrinkReceipts(db: Sql, onProgress: (share: number) => void): Promise<void> {
  await sql.raw(TABLES).execute(db);
  const { rows } = await sql<{ pages: number }>`
    select pg_relation_size('old_receipts') / current_setting('block_size')::int as pages`.execute(db);
  const pages = rows[0]?.pages ?? 0;
  for (let page = 0; page < pages; page += PAGES_IN_A_STEP) {
    await sql`
      insert into receipts
      select receipt_key(account, command_id), null,
        ('x' || encode(decode(translate(left(payload_hash, 8), '-_', '+/'), 'base64'), 'hex'))::bit(32)::int, 31, versions
      from old_receipts
      where ctid >= ${`(${page},0)`}::tid and ctid < ${`(${page + PAGES_IN_A_STEP},0)`}::tid and payload_hash <> ''`.execute(
      db,
    );
    onProgress(Math.min(1, (page + PAGES_IN_A_STEP) / pages));
  }
  await sql`drop table old_receipts; alter table receipts add primary key (key)`.execute(db);
}
