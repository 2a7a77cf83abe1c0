import { hostname } from 'node:os';
import { createHistogram } from 'node:perf_hooks';
import { Loop, newId, type CommandOutcome, type EventStore, type Migrations } from '@rollbook/event-store';
import { sql } from 'kysely';
import { explainError } from './explain-error';

export const nodeMigrations: Migrations = {
  'nodes/0001': `
    create unlogged table node_samples (
      at bigint not null,
      node text collate "C" not null,
      about jsonb not null,
      sample jsonb not null,
      primary key (at, node)
    );`,
};

/** The commands that a node finished in the 5 s before `at`, and how long they took in milliseconds. */
export interface NodeSample {
  readonly at: number;
  readonly commands: number;
  readonly refusals: number;
  readonly failures: number;
  readonly p50: number | null;
  readonly p99: number | null;
}

export interface NodeReport {
  readonly id: string;
  readonly role: 'api' | 'worker' | 'both';
  readonly host: string;
  readonly startedAt: number;
  readonly reportedAt: number;
  readonly sockets: number;
  /** Oldest first. */
  readonly samples: readonly NodeSample[];
}

export const SAMPLE_MS = 5000;
const KEPT_MS = 3_600_000;

/** A command is refused for its caller's mistake, and fails for the server's. */
export function verdictOn({ error }: CommandOutcome): 'accepted' | 'refused' | 'failed' {
  if (error === undefined) return 'accepted';
  return (explainError(error)?.code ?? 'UNAVAILABLE') === 'UNAVAILABLE' ? 'failed' : 'refused';
}

/** Stores each node's figures for the last hour in the database, so that any node can show them all. */
export class NodeStats {
  readonly #latencies = createHistogram();
  #counts = { accepted: 0, refused: 0, failed: 0 };

  constructor(private readonly store: EventStore) {}

  start(role: NodeReport['role'], sockets: () => number): Loop {
    const node = { id: newId(), role, host: hostname(), startedAt: this.store.clock.now() };
    this.store.activity.on('command', (outcome) => {
      this.#counts[verdictOn(outcome)]++;
      this.#latencies.record(Math.max(1, Math.round(outcome.ms * 1000)));
    });
    const work = () => this.#report({ ...node, sockets: sockets() });
    return new Loop({ name: "The node's report", everyMs: SAMPLE_MS, logger: this.store.logger, work });
  }

  /** The nodes that have reported within the last `seconds`, oldest first. */
  async recent(seconds: number): Promise<NodeReport[]> {
    const { rows } = await sql<{ report: NodeReport }>`
      select (array_agg(about order by at desc))[1]
        || jsonb_build_object('reportedAt', max(at), 'samples', jsonb_agg(sample order by at)) as report
      from node_samples where at > ${this.store.clock.now() - seconds * 1000} group by node`.execute(this.store.sql);
    return rows.map(({ report }) => report).sort((one, other) => one.startedAt - other.startedAt);
  }

  async #report(about: Omit<NodeReport, 'reportedAt' | 'samples'>): Promise<void> {
    const { accepted, refused, failed } = this.#counts;
    const commands = accepted + refused + failed;
    const within = (percent: number) => (commands === 0 ? null : this.#latencies.percentile(percent) / 1000);
    const at = this.store.clock.now();
    const sample: NodeSample = { at, commands, refusals: refused, failures: failed, p50: within(50), p99: within(99) };
    this.#counts = { accepted: 0, refused: 0, failed: 0 };
    this.#latencies.reset();
    await sql`
      with old as (delete from node_samples where at < ${at - KEPT_MS})
      insert into node_samples values (${at}, ${about.id}, ${JSON.stringify(about)}, ${JSON.stringify(sample)})`.execute(
      this.store.sql,
    );
  }
}
