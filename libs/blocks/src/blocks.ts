import { Injectable } from '@nestjs/common';
import { EventStore, streamKind, Streams } from '@rollbook/event-store';
import { sql } from 'kysely';
import { z } from 'zod';
import { blockTables, type Block } from './tables';

/** `block` is the id of a row. */
const blockEventSchema = z.object({ type: z.enum(['BlockAdded', 'BlockLifted']), block: z.string() });

/** One stream for each account that blocks. It orders that account's changes, which makes its cap exact. */
@Injectable()
export class Blocks extends Streams<true, z.infer<typeof blockEventSchema>> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind('blocklist', blockEventSchema, (): true => true),
    );
  }

  /** The account's blocks, the latest first. */
  of(account: string, limit: number, before: readonly [at: number, id: string] | null = null): Promise<Block[]> {
    let query = this.#rows.selectAll().where('account', '=', account);
    if (before) query = query.where(sql<boolean>`(at, id) < (${before[0]}, ${before[1]})`);
    return query.orderBy('at', 'desc').orderBy('id', 'desc').limit(limit).execute();
  }

  async has(account: string, blocked: string): Promise<boolean> {
    const rows = await this.#rows.select('id').where('account', '=', account).where('blocked', '=', blocked).execute();
    return rows.length > 0;
  }

  /** A test, for any two of these accounts, of whether either blocks the other. */
  async between(accounts: readonly string[]): Promise<(one: string, other: string) => boolean> {
    if (accounts.length < 2) return () => false;
    const among = sql<string>`any(${accounts})`;
    const rows = await this.#rows
      .select(['account', 'blocked'])
      .where('account', '=', among)
      .where('blocked', '=', among)
      .execute();
    const pairs = new Set(rows.flatMap(({ account, blocked }) => [`${account}/${blocked}`, `${blocked}/${account}`]));
    return (one, other) => pairs.has(`${one}/${other}`);
  }

  get #rows() {
    return blockTables(this.store.sql).selectFrom('blocks');
  }
}
