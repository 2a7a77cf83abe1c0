import { rowsOf, type Projection } from '@rollbook/event-store';
import { sql } from 'kysely';

export const BLOCK_SIZE = 256;

export const typeKey = (type: string) => `type ${type}`;
export const senderKey = (account: string) => `sender ${account}`;

/** Tells which blocks of the log hold a type, a sender or a time, so that appending pays for no index on these. */
export const logIndexProjection: Projection = {
  name: 'log_index',
  version: 1,
  restMs: 500,
  tables: `
    create table log_blocks (
      block bigint primary key,
      first_at bigint not null,
      last_at bigint not null
    );

    create table log_keys (
      key text collate "C" not null,
      block bigint not null,
      primary key (key, block)
    );`,

  async apply(db, events) {
    const blocks = new Map<number, { block: number; first_at: number; last_at: number }>();
    const keys = new Map<string, { key: string; block: number }>();
    for (const { position, at, type, account } of events) {
      const block = Math.floor(position / BLOCK_SIZE);
      const { first_at = at, last_at = at } = blocks.get(block) ?? {};
      blocks.set(block, { block, first_at: Math.min(first_at, at), last_at: Math.max(last_at, at) });
      for (const key of account === null ? [typeKey(type)] : [typeKey(type), senderKey(account)]) {
        keys.set(`${block} ${key}`, { key, block });
      }
    }
    await sql`
      with keyed as (insert into log_keys select * from ${rowsOf('log_keys', keys.values())} on conflict do nothing)
      insert into log_blocks as b select * from ${rowsOf('log_blocks', blocks.values())}
      on conflict (block) do update
      set first_at = least(b.first_at, excluded.first_at), last_at = greatest(b.last_at, excluded.last_at)`.execute(db);
  },
};
