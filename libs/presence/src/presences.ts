import { Injectable } from '@nestjs/common';
import { EventStore } from '@rollbook/event-store';
import { Heartbeat } from '@rollbook/timers';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { ONLINE_MS, type Presence } from './presence';
import { Reporter } from './reporter';
import { LEASE_MS } from './tables';

/** How long a player may stay away from an open lobby or a queue. */
export const AWAY_MS = 5 * 60_000;

/** Reads what all nodes have reported. Look-ups in the same tick are batched into one query. */
@Injectable()
export class Presences {
  readonly #loader = new DataLoader((accounts: readonly string[]) => this.ofAll(accounts), { cache: false });

  constructor(
    private readonly store: EventStore,
    private readonly reporter: Reporter,
    private readonly heartbeat: Heartbeat,
  ) {}

  of(account: string): Promise<Presence> {
    return this.#loader.load(account);
  }

  async ofAll(accounts: readonly string[]): Promise<Presence[]> {
    if (accounts.length === 0) return [];
    const { rows } = await sql<{ account: string; seenAt: number | null; socketAt: number | null }>`
      select a.account, (select at from presence_sightings where account = a.account) as "seenAt", (
        select max(n.alive_at) from presence_sockets s join presence_nodes n on n.id = s.node where s.account = a.account
      ) as "socketAt"
      from unnest(${accounts}::text[]) with ordinality a(account, place) order by place`.execute(this.store.sql);

    const now = this.store.clock.now();
    return rows.map(({ account, seenAt, socketAt }) => {
      const here = this.reporter.local(account);
      const connected = here.connected || (socketAt !== null && socketAt >= now - LEASE_MS);
      const sightings = connected ? [now] : [seenAt, socketAt, here.seenAt].filter((at) => at !== null);
      const lastSeenAt = sightings.length > 0 ? Math.max(...sightings) : null;
      return { accountId: account, connected, online: lastSeenAt !== null && lastSeenAt > now - ONLINE_MS, lastSeenAt };
    });
  }

  async countOnline(): Promise<number> {
    const now = this.store.clock.now();
    const { rows } = await sql<{ online: number }>`
      select count(*) as online from (
        select account from presence_sightings where at > ${now - ONLINE_MS}
        union
        select account from presence_sockets s join presence_nodes n on n.id = s.node where n.alive_at > ${now - ONLINE_MS}
      ) accounts`.execute(this.store.sql);
    return rows[0]?.online ?? 0;
  }

  /** When a player who stays away will have been away too long. Outages do not count; null while one goes on. */
  async awayAt(lastSeenAt: number, now: number): Promise<number | null> {
    if (now < lastSeenAt + AWAY_MS) return lastSeenAt + AWAY_MS;
    const lost = await this.heartbeat.lostBetween(lastSeenAt, now);
    return lost === null ? null : lastSeenAt + AWAY_MS + lost;
  }
}
