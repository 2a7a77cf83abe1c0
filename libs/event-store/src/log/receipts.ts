import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import stableJson from 'safe-stable-stringify';
import type { Clock } from '../clock';
import type { Sql } from '../database/database';
import { Loop } from '../loop';
import type { Versions } from './log';

export interface Receipt {
  readonly hash: number;
  readonly versions: Versions;
}

/** Two of the longest turns, and some to spare. */
const RECEIPT_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const LOOK_EVERY_MS = 60_000;
/** About 4,000 receipts. */
const PAGES_IN_A_STEP = 32;
const REST_MS = 10;

/** 32 bits are enough: it only catches a client that uses one of its own ids again by mistake. */
export function hashOfPayload(payload: unknown): number {
  return Number.parseInt(hash('sha256', stableJson(payload) ?? '').slice(0, 8), 16) | 0;
}

/** For a command whose sender may have to wait this much longer than a turn. */
export function daysToKeep(longerByMs: number): number {
  return RECEIPT_DAYS + Math.floor(longerByMs / DAY_MS);
}

/**
 * Finds receipts, which the append writes, and deletes them when their days are over. Only days on which a node runs
 * are counted, since a player's clock stands still through an outage.
 */
export class Receipts {
  readonly #sweeper: Loop;

  constructor(
    private readonly db: Sql,
    private readonly clock: Clock,
    logger: Logger,
  ) {
    const work = async () => (await this.sweepSome()) && setTimeout(REST_MS, true);
    this.#sweeper = new Loop({ name: 'Deleting old receipts', everyMs: LOOK_EVERY_MS, logger, work });
  }

  async find(account: string | null, commandId: string): Promise<Receipt | undefined> {
    const { rows } = await sql<Receipt>`select payload_hash as hash, versions_of(r) as versions from receipts r
      where key = receipt_key(${account ?? ''}, ${commandId})`.execute(this.db);
    return rows[0];
  }

  async deleteThoseOf(account: string): Promise<void> {
    const endingIn = (digit: string) =>
      sql`rpad(left(replace(receipt_key(${account}, '')::text, '-', ''), 12), 32, ${digit})::uuid`;
    await sql`delete from receipts where key between ${endingIn('0')} and ${endingIn('f')}`.execute(this.db);
  }

  /**
   * One step of the day's sweep, and whether more remain. It walks the table's pages, so that receipts need no index by
   * age. A step that is lost is made good the next day.
   */
  async sweepSome(): Promise<boolean> {
    const now = this.clock.now();
    await sql`update receipt_days set today = today + 1, began_at = ${now}, next_page = coalesce(next_page, 0)
      where began_at <= ${now - DAY_MS}`.execute(this.db);
    const { rows } = await sql<{ today: number; end: number | null }>`
      update receipt_days set next_page = case
        when next_page < pg_relation_size('receipts') / current_setting('block_size')::int
        then next_page + ${PAGES_IN_A_STEP} end
      where next_page is not null returning today, next_page as end`.execute(this.db);
    const { today, end = null } = rows[0] ?? {};
    if (end === null) return false;
    await sql`delete from receipts
      where ctid >= ${`(${end - PAGES_IN_A_STEP},0)`}::tid and ctid < ${`(${end},0)`}::tid and last_day < ${today}`.execute(
      this.db,
    );
    return true;
  }

  stop(): Promise<void> {
    return this.#sweeper.stop();
  }
}
