import { EventEmitter, once } from 'node:events';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../database/database';
import { isTransient, Unavailable } from '../database/errors';
import type { Log } from '../log/log';
import type { StoredEvent } from '../log/stored-event';
import type { Tail } from '../log/tail';
import { Loop } from '../loop';
import { buildTogether } from './build-together';
import { passUnread } from './pass-unread';
import { checkpoints, type Projection, type Slot } from './projection';
import { Runner } from './runner';
import { openNextSlot, swapSlots } from './slots';
import { Stepper } from './stepper';

export interface ProjectionStatus {
  readonly name: string;
  readonly position: number;
  readonly paused: boolean;
  /** From 0 to 1 during a rebuild. */
  readonly rebuilding: number | null;
  /** Why it, or its rebuild, has halted, and at which event. */
  readonly error: string | null;
  readonly errorPosition: number | null;
}

const READER_PATIENCE_MS = 2000;
const READER_POLL_MS = 15;
const REBUILD_POLL_MS = 1000;
const PASS_UNREAD_MS = 1000;

/** All read models of a store. */
export class Projections {
  readonly #applied = new EventEmitter<Record<string, [readonly StoredEvent[]]>>().setMaxListeners(0);
  readonly #runners = new Map<string, Runner>();
  readonly #rebuilds: Map<string, Stepper>;
  #rebuilder: Loop | undefined;
  #passer: Loop | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly logger: Logger,
    readonly all: readonly Projection[],
    private readonly pageSize: number,
  ) {
    this.#rebuilds = new Map(all.map((projection) => [projection.name, this.#stepper(projection, 'next')]));
  }

  /** Builds each projection that is new or has changed, and gives a halted one another try. */
  async setUp(): Promise<void> {
    await this.database.exclusively(async () => {
      await sql`update projections set error = null, error_position = null where error is not null`.execute(this.#db);
      const rows = await this.#rows();
      const outdated: Projection[] = [];
      for (const projection of this.all) {
        const live = rows.find(({ name, slot }) => name === projection.name && slot === 'live');
        if (live?.version === String(projection.version)) continue;
        if (live) this.logger.info(`Rebuilding the projection ${projection.name}`);
        await openNextSlot(this.#db, projection);
        outdated.push(projection);
      }
      if (outdated.length > 0) await this.#build(outdated);
    });
  }

  /** Makes this node one of those that keep the read models up. */
  run(tail: Tail): void {
    for (const projection of this.all) {
      const onApplied = (events: readonly StoredEvent[]) => this.#applied.emit(projection.name, events);
      const runner = new Runner(projection, this.#stepper(projection, 'live'), tail, this.logger, onApplied);
      this.#runners.set(projection.name, runner);
    }
    const work = () => this.#buildAll();
    this.#rebuilder = new Loop({ name: 'Rebuilding', everyMs: REBUILD_POLL_MS, logger: this.logger, work });
    const pass = () => passUnread(this.#db, this.#runners, tail.position);
    this.#passer = new Loop({ name: 'Moving checkpoints', everyMs: PASS_UNREAD_MS, logger: this.logger, work: pass });
  }

  async stop(): Promise<void> {
    await Promise.all([
      this.#rebuilder?.stop(),
      this.#passer?.stop(),
      ...[...this.#runners.values()].map((runner) => runner.stop()),
    ]);
  }

  /** Waits until the read model holds all that was committed before this call, so that clients read their writes. */
  async current(projection: Projection): Promise<void> {
    const giveUpAt = Date.now() + READER_PATIENCE_MS;
    let target = await this.#missing(projection, null);
    while (target !== null) {
      if (Date.now() > giveUpAt)
        throw new Unavailable('That list is catching up with the latest moves. Try again shortly.');
      this.#runners.get(projection.name)?.hurry();
      await once(this.#applied, projection.name, { signal: AbortSignal.timeout(READER_POLL_MS) }).catch(
        () => undefined,
      );
      target = await this.#missing(projection, target);
    }
  }

  /** Hears of events that this node has committed to a live read model; never of a rebuild's. */
  onApplied({ name }: Projection, listener: (events: readonly StoredEvent[]) => void): () => void {
    this.#applied.on(name, listener);
    return () => this.#applied.off(name, listener);
  }

  /** Answers at once. A worker builds the new tables beside the live ones, and then swaps them in. */
  async rebuild(projection: Projection): Promise<void> {
    await openNextSlot(this.#db, projection);
    this.#rebuilder?.wake();
  }

  /** Resuming also retries the event on which it halted. */
  async setPaused({ name }: Projection, paused: boolean): Promise<void> {
    const change = paused ? { paused } : { paused, error: null, error_position: null };
    await checkpoints(this.#db).updateTable('projections').set(change).where('name', '=', name).execute();
  }

  async statuses(): Promise<ProjectionStatus[]> {
    const [rows, head] = await Promise.all([this.#rows(), this.log.head()]);
    return this.all.map(({ name }) => {
      const [live, next] = ['live', 'next'].map((slot) => rows.find((row) => row.name === name && row.slot === slot));
      const halted = [live, next].find((row) => row?.error != null);
      return {
        name,
        position: live?.position ?? 0,
        paused: live?.paused ?? false,
        rebuilding: next ? Math.min(1, next.position / Math.max(head, 1)) : null,
        error: halted?.error ?? null,
        errorPosition: halted?.error_position ?? null,
      };
    });
  }

  get #db() {
    return this.database.sql;
  }

  #rows() {
    return checkpoints(this.#db).selectFrom('projections').selectAll().execute();
  }

  /**
   * Null once the read model has applied all its events up to `target` (by default the head). Until then, the target.
   */
  async #missing({ name, types }: Projection, target: number | null): Promise<number | null> {
    const upTo = sql`coalesce(${target}::bigint, (select position from head))`;
    const { rows } = await sql<{ target: number }>`
      select ${upTo} as target from projections p where p.name = ${name} and p.slot = 'live' and (
        select e.position from events e where e.position > p.position and e.position <= ${upTo}
        ${types ? sql`and e.type = any(${types})` : sql``} order by e.position limit 1
      ) is not null`.execute(this.#db);
    return rows[0]?.target ?? null;
  }

  #stepper(projection: Projection, slot: Slot): Stepper {
    return new Stepper(this.#db, this.log, this.logger, projection, slot, this.pageSize);
  }

  async #build(projections: readonly Projection[]): Promise<void> {
    const names = projections.map(({ name }) => name);
    const begun = (await this.#rows()).filter(({ name, slot }) => slot === 'next' && names.includes(name));
    const steppers = names.flatMap((name) => this.#rebuilds.get(name) ?? []);
    await buildTogether(this.log, steppers, Math.min(...begun.map(({ position }) => position)), this.pageSize);
    for (const projection of projections) while (await this.#buildNext(projection));
  }

  async #buildAll(): Promise<boolean> {
    const rows = await this.#rows();
    const wanted = this.all.filter(({ name }) => rows.some((row) => row.name === name && row.slot === 'next'));
    let more = false;
    for (const projection of wanted) more = (await this.#buildNext(projection)) || more;
    return more;
  }

  /** One page of a rebuild, or its swap. True while there is more to do. */
  async #buildNext(projection: Projection): Promise<boolean> {
    const stepped = await this.#rebuilds.get(projection.name)?.step();
    if (!stepped?.ran) return false;
    if (stepped.more) return true;
    try {
      return !(await swapSlots(this.#db, projection));
    } catch (error) {
      if (isTransient(error)) return true;
      throw error;
    }
  }
}
