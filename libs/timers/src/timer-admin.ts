import { couldBeId, type EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import type { Timer } from './timer';

export const TIMER_STATES = ['DUE', 'OVERDUE', 'FAILED'] as const;
export type TimerState = (typeof TIMER_STATES)[number];

export interface ListedTimer extends Omit<Timer, 'token'> {
  readonly state: TimerState;
  readonly attempts: number;
  readonly error: string | null;
  readonly retryAt: number | null;
}

type Key = Pick<Timer, 'kind' | 'subject'>;

/** A timer this late has been missed by both its job and the sweep. */
const OVERDUE_AFTER_MS = 5000;

/** The timers as an operator sees them. */
export class TimerAdmin {
  constructor(private readonly store: EventStore) {}

  async counts(): Promise<Record<TimerState, number>> {
    const { rows } = await sql<{ state: TimerState; count: number }>`
      select state, count(*) from ${this.#timers()} group by state`.execute(await this.#read());
    return rows.reduce((counts, { state, count }) => ({ ...counts, [state]: count }), {
      DUE: 0,
      OVERDUE: 0,
      FAILED: 0,
    });
  }

  /** Soonest first. */
  async list(state: TimerState | null, limit: number, after: Omit<Timer, 'token'> | null): Promise<ListedTimer[]> {
    const conditions = [sql`true`];
    if (state) conditions.push(sql`state = ${state}`);
    if (after) conditions.push(sql`("dueAt", kind, subject) > (${after.dueAt}, ${after.kind}, ${after.subject})`);
    const { rows } = await sql<ListedTimer>`
      select * from ${this.#timers()} where ${sql.join(conditions, sql` and `)}
      order by "dueAt", kind, subject limit ${limit}`.execute(await this.#read());
    return rows;
  }

  async find({ kind, subject }: Key): Promise<ListedTimer | undefined> {
    if (!couldBeId(kind) || !couldBeId(subject)) return undefined;
    const { rows } = await sql<ListedTimer>`
      select * from ${this.#timers()} where kind = ${kind} and subject = ${subject}`.execute(await this.#read());
    return rows[0];
  }

  /** Ends the wait after a failure, so that the next sweep runs the timer. */
  async retry({ kind, subject }: Key): Promise<void> {
    await sql`
      update timer_failures set retry_at = ${this.store.clock.now()}
      where kind = ${kind} and subject = ${subject}`.execute(this.store.sql);
  }

  #read() {
    return this.store.read(...this.store.projections.all.filter(({ name }) => name === 'timers'));
  }

  #timers() {
    return sql`(
      select kind, subject, due_at as "dueAt", coalesce(attempts, 0) as attempts, error, retry_at as "retryAt",
        case
          when error is not null then 'FAILED'
          when due_at < ${this.store.clock.now() - OVERDUE_AFTER_MS} then 'OVERDUE'
          else 'DUE'
        end as state
      from timers left join timer_failures using (kind, subject, due_at)
    ) listed`;
  }
}
