import { EventStore, Loop } from '@rollbook/event-store';
import { sql } from 'kysely';

const BEAT_MS = 1000;
/** A longer silence of all the nodes that serve players is an outage. */
const OUTAGE_AFTER_MS = 3000;

/** Knows when no player could have reached the service. */
export class Heartbeat {
  constructor(private readonly store: EventStore) {}

  /** For a node that serves players. */
  start(): Loop {
    return new Loop({ name: 'The heartbeat', everyMs: BEAT_MS, logger: this.store.logger, work: () => this.#beat() });
  }

  /** How many milliseconds of a span fell in outages, or null while one that touches it goes on. */
  async lostBetween(from: number, to: number): Promise<number | null> {
    const { rows } = await sql<{ last: number | null; lost: number }>`
      select at as last, (
        select coalesce(sum(least(ended_at, ${to}) - greatest(began_at, ${from})), 0)::bigint
        from outages where ended_at > ${from} and began_at < ${to}
      ) as lost from heartbeat`.execute(this.store.sql);
    const { last = null, lost = 0 } = rows[0] ?? {};
    const silent = last !== null && last < to && this.store.clock.now() - last > OUTAGE_AFTER_MS;
    return silent ? null : lost;
  }

  async #beat(): Promise<void> {
    const now = sql`${this.store.clock.now()}::bigint`;
    await sql`
      with last as (select at from heartbeat for update),
      gap as (
        insert into outages select ${now}, at from last where ${now} - at > ${OUTAGE_AFTER_MS} on conflict do nothing
      )
      update heartbeat set at = greatest((select at from last), ${now})`.execute(this.store.sql);
  }
}
