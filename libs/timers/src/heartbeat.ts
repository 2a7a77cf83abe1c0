import { EventStore, isStall, Loop } from '@rollbook/event-store';
import { sql } from 'kysely';

const BEAT_MS = 1000;
/** When no node that serves players has beaten for longer than this, it is an outage. */
const OUTAGE_AFTER_MS = 3000;
/** The shorter limit that a node uses when it has just started, or could not reach the database. */
const MISSED_BEAT_MS = 1500;
const KEEP_THE_LONGER = sql`on conflict (ended_at) do update set began_at = least(outages.began_at, excluded.began_at)`;

/** Records outages: spans in which no node served players, or the database would not store their commands. */
export class Heartbeat {
  /** The start of a stall that is not yet among the outages, by the store's clock. */
  #unrecordedSince: number | null = null;
  #lastBeatSucceeded = false;
  #recording: Promise<void> | undefined;
  /** These two are by `performance.now`. */
  #stalledAt = -Infinity;
  #beatBegan = Infinity;

  constructor(private readonly store: EventStore) {}

  /** Every node records stalls of the database, but only one that serves players sends heartbeats. */
  start({ servesPlayers }: { servesPlayers: boolean }): Loop {
    const work = () => this.#beat(servesPlayers);
    this.store.activity.on('stall', (since, error) => {
      if (!this.isStalled) this.store.logger.warn({ err: error }, 'The database cannot store moves');
      this.#stalledAt = performance.now();
      this.#unrecordedSince = Math.min(this.#unrecordedSince ?? since, since);
      // Recorded at once, since the next beat may be stuck too. If this fails, that beat tries again.
      this.#recordStall().catch(() => undefined);
    });
    return new Loop({ name: 'The heartbeat', everyMs: BEAT_MS, logger: this.store.logger, work });
  }

  /** Whether moves cannot be stored now, or could not a moment ago. */
  get isStalled(): boolean {
    const now = performance.now();
    return now - this.#stalledAt < OUTAGE_AFTER_MS || now - this.#beatBegan > OUTAGE_AFTER_MS;
  }

  /** How many milliseconds of a span fell in outages, or null if one that touches it had not ended by `now`. */
  async lostBetween(from: number, to: number, now = this.store.clock.now()): Promise<number | null> {
    if (this.#unrecordedSince !== null) return null;
    const { last, lost, ended } = await this.#outagesIn(from, to, null);
    const silent = last !== null && last < to && now - last > MISSED_BEAT_MS;
    return silent || (ended ?? now) > now ? null : lost;
  }

  /** The same for a command that cannot wait: an outage that is not recorded yet counts up to `now`. */
  async lostSoFar(from: number, to: number, now: number): Promise<number> {
    // A span this short can hold next to nothing, so a quick move costs no query.
    if (now - from <= MISSED_BEAT_MS) return 0;
    return (await this.#outagesIn(from, to, now)).lost;
  }

  async #outagesIn(from: number, to: number, openUntil: number | null) {
    const open =
      openUntil === null
        ? sql``
        : sql`union all select at, ${openUntil}::bigint from heartbeat where ${openUntil}::bigint - at > ${OUTAGE_AFTER_MS}
          union all select ${Math.min(this.#unrecordedSince ?? openUntil, openUntil)}::bigint, ${openUntil}::bigint`;
    // Several nodes may record one stall, so the spans are merged first.
    const { rows } = await sql<{ last: number | null; lost: number; ended: number | null }>`
      select at as last, lost, ended from heartbeat, (
        select coalesce(sum(least(upper(span), ${to}) - greatest(lower(span), ${from})), 0)::bigint as lost,
          max(upper(span)) as ended
        from unnest((
          select range_agg(int8range(began_at, ended_at))
          from (select began_at, ended_at from outages ${open}) known where ended_at > ${from} and began_at < ${to}
        )) span
      ) spans`.execute(this.store.sql);
    return rows[0] ?? { last: null, lost: 0, ended: null };
  }

  async #beat(servesPlayers: boolean): Promise<void> {
    const began = this.store.clock.now();
    this.#beatBegan = performance.now();
    try {
      await this.#recordStall();
      await this.store.appendNothing();
      if (servesPlayers) await this.#stamp(this.#lastBeatSucceeded ? OUTAGE_AFTER_MS : MISSED_BEAT_MS);
      this.#lastBeatSucceeded = true;
    } catch (error) {
      this.#lastBeatSucceeded = false;
      if (isStall(error)) this.store.activity.emit('stall', began, error);
      throw error;
    } finally {
      this.#beatBegan = Infinity;
    }
  }

  async #stamp(outageAfterMs: number): Promise<void> {
    const now = sql`${this.store.clock.now()}::bigint`;
    await sql`
      with last as (select at from heartbeat for update),
      gap as (
        insert into outages select ${now}, at from last where ${now} - at > ${outageAfterMs} ${KEEP_THE_LONGER}
      )
      update heartbeat set at = greatest((select at from last), ${now})`.execute(this.store.sql);
  }

  /** All the commands of a batch report their stall together, so they share one write. */
  #recordStall(): Promise<void> {
    return (this.#recording ??= this.#writeOutages().finally(() => (this.#recording = undefined)));
  }

  async #writeOutages(): Promise<void> {
    while (this.#unrecordedSince !== null) {
      const [since, stalledAt] = [this.#unrecordedSince, this.#stalledAt];
      const until = Math.max(this.store.clock.now(), since + 1);
      await sql`insert into outages values (${until}, ${since}) ${KEEP_THE_LONGER}`.execute(this.store.sql);
      if (this.#stalledAt === stalledAt) this.#unrecordedSince = null;
    }
  }
}
