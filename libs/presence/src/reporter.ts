import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Activity } from '@rollbook/api';
import { EventStore, Loop, newId, rowsOf } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';
import { LEASE_MS } from './tables';

const REPORT_MS = 1000;
/** A busy account's row is written no more often than this. */
const REWRITE_MS = 5000;
const CLEAR_UP_MS = 60_000;

/** Notes this node's sockets and requests in memory, and tells the other nodes in batches. */
@Injectable()
export class Reporter implements OnModuleDestroy {
  readonly #node = newId();
  /** How many each account has open here. */
  readonly #sockets = new Map<string, number>();
  readonly #socketsChanged = new Set<string>();
  readonly #sightings = new Map<string, { at: number; reportedAt: number }>();
  readonly #loop: Loop;
  /** True when a report may have failed, so that the database's rows for this node are unknown. */
  #inDoubt = false;
  #clearUpAt: number;

  constructor(
    private readonly store: EventStore,
    activity: Activity,
  ) {
    // The first clean-up is delayed: building the schema blocks a starting node, so a query sent now could time out.
    this.#clearUpAt = store.clock.now() + CLEAR_UP_MS;
    this.#loop = new Loop({ name: 'Presence', everyMs: REPORT_MS, logger: store.logger, work: () => this.#report() });
    activity.on('seen', (account) => this.#see(account));
    activity.on('connected', (account) => this.#countSocket(account, 1));
    activity.on('disconnected', (account) => this.#countSocket(account, -1));
  }

  /** What this node knows, reported or not. */
  local(account: string): { connected: boolean; seenAt: number | null } {
    return { connected: this.#sockets.has(account), seenAt: this.#sightings.get(account)?.at ?? null };
  }

  async onModuleDestroy(): Promise<void> {
    await this.#loop.stop();
    try {
      await this.#reportSightings(0);
      await this.#forgetNodes(sql`id = ${this.#node}`);
    } catch (error) {
      this.store.logger.warn({ err: error }, 'Presence was left to lapse');
    }
  }

  #see(account: string): void {
    const reportedAt = this.#sightings.get(account)?.reportedAt ?? 0;
    this.#sightings.set(account, { at: this.store.clock.now(), reportedAt });
  }

  #countSocket(account: string, change: number): void {
    const open = (this.#sockets.get(account) ?? 0) + change;
    if (open > 0) this.#sockets.set(account, open);
    else this.#sockets.delete(account);
    this.#socketsChanged.add(account);
    this.#see(account);
    this.#loop.wake();
  }

  async #report(): Promise<void> {
    await this.#reportSightings(REWRITE_MS);
    if (this.#sockets.size > 0 || this.#socketsChanged.size > 0 || this.#inDoubt) await this.#reportSockets();
    const now = this.store.clock.now();
    if (now < this.#clearUpAt) return;
    await this.#forgetNodes(sql`alive_at < ${now - LEASE_MS}`);
    this.#clearUpAt = now + CLEAR_UP_MS;
  }

  async #reportSightings(restMs: number): Promise<void> {
    const now = this.store.clock.now();
    const rested = [...this.#sightings].filter(([, { reportedAt }]) => reportedAt + restMs <= now);
    const news = rested.flatMap(([account, { at, reportedAt }]) => (at >= reportedAt ? { account, at } : []));
    for (const [account, { at, reportedAt }] of rested) if (at < reportedAt) this.#sightings.delete(account);
    if (news.length === 0) return;

    await recordSightings(sql`select account, at from ${rowsOf('presence_sightings', news)}`).execute(this.store.sql);
    for (const { account, at } of news) {
      const sighting = this.#sightings.get(account);
      if (sighting) sighting.reportedAt = Math.max(now, at);
    }
  }

  async #reportSockets(): Promise<void> {
    const wasInDoubt = this.#inDoubt;
    this.#inDoubt = true;
    const { rows } = await sql<{ renewed: boolean }>`
      insert into presence_nodes values (${this.#node}, ${this.store.clock.now()})
      on conflict (id) do update set alive_at = excluded.alive_at returning xmax <> 0 as renewed`.execute(
      this.store.sql,
    );

    // A node that was given up for dead, or whose last report failed, reports everything again.
    const inFull = wasInDoubt || !rows[0]?.renewed;
    const changed = [...(inFull ? this.#sockets.keys() : this.#socketsChanged)];
    this.#socketsChanged.clear();
    if (inFull || changed.length > 0) {
      const connected = changed.filter((account) => this.#sockets.has(account));
      // One statement, so that nobody sees a player with neither a socket nor a recent sighting.
      await sql`
        with opened as (
          insert into presence_sockets select unnest(${connected}::text[]), ${this.#node} on conflict do nothing
        ), closed as (
          delete from presence_sockets where node = ${this.#node} and account <> all(${connected})
          ${inFull ? sql`` : sql`and account = any(${changed})`} returning account
        )
        ${recordSightings(sql`select account, ${this.store.clock.now()}::bigint from closed`)}`.execute(this.store.sql);
    }
    this.#inDoubt = false;
  }

  /** Deletes nodes and their sockets. Each of their players counts as last seen at its node's last heartbeat. */
  async #forgetNodes(which: RawBuilder<unknown>): Promise<void> {
    await sql`
      with gone as (delete from presence_nodes where ${which} returning *),
      closed as (delete from presence_sockets s using gone where s.node = gone.id returning s.account, gone.alive_at)
      ${recordSightings(sql`select account, max(alive_at) from closed group by account`)}`.execute(this.store.sql);
  }
}

/** In the order of accounts, so that two nodes' batches cannot deadlock. */
function recordSightings(rows: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`insert into presence_sightings as known ${rows} order by account
    on conflict (account) do update set at = excluded.at where known.at < excluded.at`;
}
