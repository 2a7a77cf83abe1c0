import { Injectable } from '@nestjs/common';
import { refused } from '@rollbook/api';
import { EventStore, streamKind, Streams, type Projection, type Unit } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { matchesProjection } from './matches.projection';

/** A limit on how many of something one account may hold. */
export interface Cap {
  readonly name: string;
  readonly max: number;
  readonly reason: string;
  readonly message: string;
  readonly projection: Projection;
  /** Selects, from that read model, one row for each that the account holds. */
  held(account: string): RawBuilder<unknown>;
}

const MAX_MATCHES = 500;

export const MATCH_CAP: Cap = {
  name: 'matches',
  max: MAX_MATCHES,
  reason: 'TOO_MANY_MATCHES',
  message: `You are in ${MAX_MATCHES} matches. Finish one first.`,
  projection: matchesProjection,
  held: (account) => sql`
    select from match_seats s join matches m using (position) where s.account = ${account} and m.status = 'ACTIVE'`,
};

const quotaUsedSchema = z.object({ type: z.literal('QuotaUsed') });
const idOf = (cap: Cap, account: string) => `${account}-${cap.name}`;

/**
 * Makes caps exact. A command that adds to an account's count also appends to a stream for that account and cap, so of
 * two commands that read the same count, only one commits.
 */
@Injectable()
export class Quotas extends Streams<true, z.infer<typeof quotaUsedSchema>> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind('quota', quotaUsedSchema, (): true => true),
    );
  }

  /** A key for a command's `locks`, which keeps commands on one node from conflicting over the account's quotas. */
  lockOf(account: string): string {
    return this.nameOf(account);
  }

  /** Counts one more for each account that has room, and returns the others. */
  async useWhereFree(unit: Unit, cap: Cap, accounts: readonly string[]): Promise<string[]> {
    const full: string[] = [];
    for (const account of accounts) {
      const quota = await unit.open(this, idOf(cap, account));
      if (await this.#hasRoom(cap, account)) quota.add({ type: 'QuotaUsed' });
      else full.push(account);
    }
    return full;
  }

  async use(unit: Unit, cap: Cap, account: string): Promise<void> {
    if ((await this.useWhereFree(unit, cap, [account])).length > 0) throw refused(cap.reason, cap.message);
  }

  /** Refuses an account that is at its cap, without counting a use. */
  async demandRoom(cap: Cap, account: string): Promise<void> {
    if (!(await this.#hasRoom(cap, account))) throw refused(cap.reason, cap.message);
  }

  /**
   * The read model's count plus the uses after its checkpoint is an upper bound. Only at the cap does this wait for the
   * exact count.
   */
  async #hasRoom(cap: Cap, account: string): Promise<boolean> {
    const held = sql`(select count(*) from (${cap.held(account)} limit ${cap.max}) held)`;
    const unseen = sql`(
      select count(*) from (
        select position from events where stream = ${this.nameOf(idOf(cap, account))} order by version desc limit ${cap.max}
      ) used where position > (select position from projections where name = ${cap.projection.name} and slot = 'live'))`;
    const isBelowCap = async (count: RawBuilder<unknown>) =>
      (await sql`select where ${count} < ${cap.max}`.execute(this.store.sql)).rows.length > 0;
    if (await isBelowCap(sql`${held} + ${unseen}`)) return true;
    await this.store.read(cap.projection);
    return isBelowCap(held);
  }
}
