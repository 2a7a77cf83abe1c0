import { Injectable } from '@nestjs/common';
import { refused } from '@rollbook/api';
import { EventStore, streamKind, Streams, type Folded, type Projection, type Unit } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { sql, type RawBuilder } from 'kysely';
import { itemAt } from 'rollbook/engine';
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
  held(account: RawBuilder<unknown>): RawBuilder<unknown>;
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
  readonly #versions = new DataLoader((streams: readonly string[]) => this.#readVersions(streams), { cache: false });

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

  /** Only the version matters, so nothing is folded. */
  override async load(id: string): Promise<Folded<true> | null> {
    const version = await this.#versions.load(this.nameOf(id));
    return version === 0 ? null : { id, version, state: true, nextSnapshotAt: Infinity };
  }

  /** Counts one more for each account that has room, and returns the others. */
  async useWhereFree(unit: Unit, cap: Cap, accounts: readonly string[]): Promise<string[]> {
    const quotas = await Promise.all(accounts.map((account) => unit.open(this, idOf(cap, account))));
    const full = await this.#fullAmong(cap, accounts);
    for (const [index, account] of accounts.entries()) {
      if (!full.includes(account)) itemAt(quotas, index).add({ type: 'QuotaUsed' });
    }
    return full;
  }

  async use(unit: Unit, cap: Cap, account: string): Promise<void> {
    if ((await this.useWhereFree(unit, cap, [account])).length > 0) throw refused(cap.reason, cap.message);
  }

  /** Refuses an account that is at its cap, without counting a use. */
  async demandRoom(cap: Cap, account: string): Promise<void> {
    if ((await this.#fullAmong(cap, [account])).length > 0) throw refused(cap.reason, cap.message);
  }

  /**
   * The read model's count plus the uses after its checkpoint is an upper bound. Only at the cap does this wait for the
   * exact count.
   */
  async #fullAmong(cap: Cap, accounts: readonly string[]): Promise<string[]> {
    const held = sql`(select count(*) from (${cap.held(sql.ref('asked.account'))} limit ${cap.max}) held)`;
    const unseen = sql`(
      select count(*) from (
        select position from events where stream = asked.stream order by version desc limit ${cap.max}
      ) used where position > (select position from projections where name = ${cap.projection.name} and slot = 'live'))`;
    const streams = accounts.map((account) => this.nameOf(idOf(cap, account)));
    const reaching = async (count: RawBuilder<unknown>) => {
      const { rows } = await sql<{ account: string }>`
        select account from unnest(${accounts}::text[], ${streams}::text[]) asked (account, stream)
        where ${count} >= ${cap.max}`.execute(this.store.sql);
      return rows.map(({ account }) => account);
    };
    if ((await reaching(sql`${held} + ${unseen}`)).length === 0) return [];
    await this.store.read(cap.projection);
    return reaching(held);
  }

  async #readVersions(streams: readonly string[]): Promise<number[]> {
    const { rows } = await sql<{ version: number | null }>`
      select (select max(version) from events where stream = name) as version
      from unnest(${streams}::text[]) with ordinality asked (name, place) order by place`.execute(this.store.sql);
    return rows.map(({ version }) => version ?? 0);
  }
}
