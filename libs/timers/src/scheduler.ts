import { setTimeout } from 'node:timers/promises';
import { isTransient, Loop, messageOf, type EventStore, type Projection } from '@rollbook/event-store';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { openAlarmClock, type AlarmClock } from './alarm-clock';
import type { Alarm } from './alarms';
import { keyOf, timerChanges, type Timer, type TimerRule } from './timer';

export interface SchedulerPlan {
  readonly store: EventStore;
  readonly rules: readonly TimerRule[];
  readonly projection: Projection;
  readonly redisUrl: string | undefined;
  readonly send: (command: object) => Promise<unknown>;
}

/** Most turns end long before their deadline, so a job is made only for a timer that is nearly due. */
const HORIZON_MS = 5000;
const SWEEP_MS = 1000;
/** The sweep runs a timer itself once its job is this late. */
const OVERDUE_MS = 1500;
const SWEEP_PAGE = 10_000;
const CONCURRENCY = 64;
const MAX_RETRY_MS = 5 * 60_000;

type Route = keyof Scheduler['fired'];

/** Sends each timer's command when it falls due. */
export class Scheduler {
  /** How many timers each route has run. */
  readonly fired = { byJob: 0, bySweep: 0 };
  readonly #armed = new LRUCache<string, true>({ max: 2 * SWEEP_PAGE });
  readonly #running = new Map<string, Promise<void>>();
  readonly #limit = pLimit(CONCURRENCY);
  readonly #listeners = new Map<string, () => void>();
  #alarmClock: AlarmClock | undefined;
  #stop: (() => Promise<void>) | undefined;
  #stopping = false;

  constructor(private readonly plan: SchedulerPlan) {}

  async start(): Promise<void> {
    const { store, rules, projection, redisUrl } = this.plan;
    const alarmClock = (this.#alarmClock = await openAlarmClock(store, redisUrl, (alarm) => this.#ring(alarm)));
    const stopListening = store.projections.onApplied(projection, (events) => {
      const set = timerChanges(rules, events).flatMap(({ dueAt, ...rest }) =>
        dueAt === null ? [] : { dueAt, ...rest },
      );
      this.#arm(set);
    });
    const work = () => this.#sweep();
    const sweeper = new Loop({ name: 'The sweep of timers', everyMs: SWEEP_MS, logger: store.logger, work });
    this.#stop = async () => {
      stopListening();
      await sweeper.stop();
      await alarmClock.close();
      await Promise.all(this.#running.values());
    };
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await this.#stop?.();
  }

  /**
   * For work that keeps its own rows, and sweeps them. The result sets a job, which calls `ring` on some worker. A job
   * can be lost, and none is set for a time that is far off.
   */
  alarm(kind: string, ring: () => void): (dueAt: number) => void {
    this.#listeners.set(kind, ring);
    return (dueAt) => this.#arm([{ kind, subject: '', dueAt, token: 0 }]);
  }

  #arm(timers: readonly Timer[]): void {
    const horizon = this.plan.store.clock.now() + HORIZON_MS;
    const near = timers.filter((timer) => timer.dueAt <= horizon && !this.#armed.has(keyOf(timer)));
    for (const timer of near) this.#armed.set(keyOf(timer), true);
    if (near.length > 0) void this.#alarmClock?.set(near);
  }

  async #sweep(): Promise<void> {
    const { store } = this.plan;
    const now = store.clock.now();
    const { rows } = await sql<Timer>`
      with mended as (
        delete from timer_failures f
        where not exists (select from timers t where (f.kind, f.subject, f.due_at) = (t.kind, t.subject, t.due_at))
      )
      select kind, subject, due_at as "dueAt", token from timers t
      where due_at <= ${now + HORIZON_MS} and not exists (
        select from timer_failures f
        where (f.kind, f.subject, f.due_at) = (t.kind, t.subject, t.due_at) and f.retry_at > ${now})
      order by due_at limit ${SWEEP_PAGE}`.execute(store.sql);

    const isOverdue = (timer: Timer) => timer.dueAt < now - OVERDUE_MS;
    const coming = rows.filter((timer) => !isOverdue(timer));
    this.#arm(coming);
    await this.#runAll(rows.filter(isOverdue), 'bySweep');
  }

  async #ring({ dueAt, timers }: Alarm): Promise<void> {
    // The queue's clock may be a little ahead of this node's, and an early command would do nothing.
    const early = dueAt - this.plan.store.clock.now();
    if (early > 0) await setTimeout(Math.min(early + 1, OVERDUE_MS));
    await this.#runAll(timers, 'byJob');
  }

  async #runAll(timers: readonly Timer[], route: Route): Promise<void> {
    await Promise.all(timers.map((timer) => this.#limit(() => this.#run(timer, route))));
  }

  async #run(timer: Timer, route: Route): Promise<void> {
    this.#listeners.get(timer.kind)?.();
    const key = keyOf(timer);
    const rule = this.plan.rules.find(({ kind }) => kind === timer.kind);
    if (!rule || this.#stopping || this.#running.has(key)) return;
    this.fired[route]++;
    const running = this.#send(rule, timer).finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    await running;
  }

  async #send(rule: TimerRule, timer: Timer): Promise<void> {
    try {
      await this.plan.send(rule.command(timer));
    } catch (error) {
      // After an outage the sweep simply tries again.
      if (!isTransient(error)) await this.#noteFailure(timer, error).catch(() => undefined);
    }
  }

  /** A timer that keeps failing is tried ever more rarely, so that it cannot crowd out the others. */
  async #noteFailure({ kind, subject, dueAt }: Timer, error: unknown): Promise<void> {
    const { store } = this.plan;
    store.logger.error({ err: error, kind, subject }, 'A timer failed');
    const now = store.clock.now();
    const attempts = sql`case when f.due_at = excluded.due_at then f.attempts + 1 else 1 end`;
    await sql`
      insert into timer_failures as f values (${kind}, ${subject}, ${dueAt}, 1, ${messageOf(error)}, ${now + 2 * SWEEP_MS})
      on conflict (kind, subject) do update set due_at = excluded.due_at, error = excluded.error, attempts = ${attempts},
        retry_at = ${now} + least(${SWEEP_MS} * 2 ^ least(${attempts}, 20), ${MAX_RETRY_MS})::bigint`.execute(
      store.sql,
    );
  }
}
