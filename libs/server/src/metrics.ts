import { verdictOn } from '@rollbook/api';
import type { EventStore } from '@rollbook/event-store';
import type { Backlog, Outbox } from '@rollbook/outbox';
import type { Scheduler } from '@rollbook/timers';
import { sql } from 'kysely';
import { collectDefaultMetrics, Counter, exponentialBuckets, Gauge, Histogram, Registry, register } from 'prom-client';

/** The parts that a node has, by its role. */
export interface Gauged {
  sockets?: { readonly count: number };
  scheduler?: Scheduler | null;
}

const SECONDS = exponentialBuckets(0.001, 2, 14);

/** One node's figures for Prometheus. */
export class Metrics {
  readonly parts: Gauged = {};
  readonly #registry = new Registry();

  constructor(
    private readonly store: EventStore,
    outbox: Outbox,
  ) {
    const registers = [this.#registry];
    const histogram = (name: string, help: string, buckets: number[], labelNames: string[] = []) =>
      new Histogram({ name: `rollbook_${name}`, help, buckets, labelNames, registers });

    const commands = histogram('command_seconds', 'Commands, from arrival to answer.', SECONDS, ['outcome']);
    const batchSizes = histogram('batch_commands', 'Commands in one commit.', exponentialBuckets(1, 2, 9));
    const batchTimes = histogram('batch_seconds', 'The round trip of one commit.', SECONDS);
    store.activity.on('command', (outcome) => commands.observe({ outcome: verdictOn(outcome) }, outcome.ms / 1000));
    store.activity.on('batch', (size, ms) => {
      batchSizes.observe(size);
      batchTimes.observe(ms / 1000);
    });
    this.#gaugeThisNode();
    this.#gaugeTheStore();
    this.#gaugeTheOutbox(outbox);
  }

  async text(): Promise<string> {
    // The process's own figures belong to the one global registry.
    if (register.getMetricsAsArray().length === 0) collectDefaultMetrics();
    return Registry.merge([register, this.#registry]).metrics();
  }

  #gaugeThisNode(): void {
    const { store, parts } = this;
    this.#gauge('sockets', 'Open sockets.', [], (gauge) => gauge.set(parts.sockets?.count ?? 0));
    this.#gauge('log_listeners', 'Followers of the log, subscriptions among them.', [], (gauge) =>
      gauge.set(store.tail.listenerCount),
    );
    this.#gauge('log_position', 'The last position that this node has handed out.', [], (gauge) =>
      gauge.set(store.tail.position),
    );
    this.#gauge('pool_connections', 'Connections to PostgreSQL, and queries waiting for one.', ['state'], (gauge) => {
      for (const [state, count] of Object.entries(store.database.driver.load())) gauge.set({ state }, count);
    });
    new Counter({
      name: 'rollbook_timers_run_total',
      help: 'Timers that this node has run, by a job or by the sweep.',
      labelNames: ['route'],
      registers: [this.#registry],
      collect() {
        this.reset();
        this.inc({ route: 'job' }, parts.scheduler?.fired.byJob ?? 0);
        this.inc({ route: 'sweep' }, parts.scheduler?.fired.bySweep ?? 0);
      },
    });
  }

  #gaugeTheStore(): void {
    const { store } = this;
    this.#gauge(
      'projection_lag_events',
      'Positions between a projection and the head.',
      ['projection'],
      async (gauge) => {
        const [statuses, head] = [await store.projections.statuses(), await store.log.head()];
        for (const { name, position } of statuses) gauge.set({ projection: name }, head - position);
      },
    );
    this.#gauge(
      'projection_halted',
      '1 for a projection that has halted on an event.',
      ['projection'],
      async (gauge) => {
        for (const { name, error } of await store.projections.statuses())
          gauge.set({ projection: name }, Number(error !== null));
      },
    );
    this.#gauge('timers_overdue', 'Timers that were due more than 5 s ago.', [], async (gauge) => {
      const overdue = sql<{ count: number }>`select count(*) from timers where due_at < ${store.clock.now() - 5000}`;
      gauge.set((await overdue.execute(store.sql)).rows[0]?.count ?? 0);
    });
  }

  #gaugeTheOutbox(outbox: Outbox): void {
    this.#gauge('follower_lag_events', 'Positions between a follower and the head.', ['follower'], async (gauge) => {
      const lags = await this.store.followers.lags();
      gauge.reset();
      for (const { name, lag } of lags) gauge.set({ follower: name }, lag);
    });
    const byChannel = (value: (backlog: Backlog) => number) => async (gauge: Gauge) => {
      for (const backlog of await outbox.backlog()) gauge.set({ channel: backlog.channel }, value(backlog));
    };
    const waiting = byChannel((backlog) => backlog.waiting);
    const age = byChannel((backlog) => backlog.oldestMs / 1000);
    this.#gauge('outbox_waiting', 'Messages that are due, or will be tried again.', ['channel'], waiting);
    this.#gauge('outbox_oldest_seconds', 'The age of the oldest waiting message.', ['channel'], age);
  }

  #gauge(name: string, help: string, labelNames: string[], read: (gauge: Gauge) => Promise<void> | void): void {
    new Gauge({
      name: `rollbook_${name}`,
      help,
      labelNames,
      registers: [this.#registry],
      async collect() {
        try {
          await read(this);
        } catch {
          // With the database down this gauge is left empty, so that the other metrics are still served.
          this.reset();
        }
      },
    });
  }
}
