import type { Projection } from '@rollbook/event-store';
import { sql } from 'kysely';

export const BLOCK_SIZE = 256;

export const typeKey = (type: string) => `type ${type}`;
export const senderKey = (account: string) => `sender ${account}`;

interface Block {
  readonly block: number;
  first_at: number;
  last_at: number;
  finished: boolean;
  readonly keys: Set<string>;
}

/**
 * Tells which blocks of the log may hold a type, a sender or a time, so that appending pays for no index on these. Keys
 * are hashed, and are indexed only once their block is finished, so each costs a few bytes.
 */
export const logIndexProjection: Projection = {
  name: 'log_index',
  version: 2,
  restMs: 500,
  tables: `
    create table log_blocks (
      block bigint primary key,
      first_at bigint not null,
      last_at bigint not null,
      finished boolean not null,
      keys integer[] not null
    );
    create index on log_blocks using gin (keys) with (fastupdate = off) where finished;`,

  async apply(db, events) {
    const blocks: Block[] = [];
    for (const { position, at, type, account } of events) {
      const block = Math.floor(position / BLOCK_SIZE);
      let last = blocks.at(-1);
      if (last?.block !== block)
        blocks.push((last = { block, first_at: at, last_at: at, finished: false, keys: new Set() }));
      last.first_at = Math.min(last.first_at, at);
      last.last_at = Math.max(last.last_at, at);
      last.finished = (position + 1) % BLOCK_SIZE === 0;
      last.keys.add(typeKey(type));
      if (account !== null) last.keys.add(senderKey(account));
    }
    const rows = JSON.stringify(blocks.map((block) => ({ ...block, keys: [...block.keys] })));
    await sql`
      insert into log_blocks as b
      select block, first_at, last_at, finished, array(select distinct hashtext(key) from unnest(keys) key order by 1)
      from jsonb_to_recordset(${rows}::jsonb) as r(block bigint, first_at bigint, last_at bigint, finished boolean, keys text[])
      on conflict (block) do update
      set first_at = least(b.first_at, excluded.first_at), last_at = greatest(b.last_at, excluded.last_at),
        finished = excluded.finished, keys = array(select distinct unnest(b.keys || excluded.keys) order by 1)`.execute(
      db,
    );
  },
};
