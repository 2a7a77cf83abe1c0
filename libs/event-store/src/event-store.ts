import { sql } from 'kysely';
import type { Logger } from 'pino';
import { Clock } from './clock';
import type { Database, Sql } from './database/database';
import { migrate, type Migrations } from './database/migrate';
import { Followers } from './followers/followers';
import { Appender } from './log/appender';
import { follow, type Following } from './log/follow';
import { Log, type Versions } from './log/log';
import { Receipts } from './log/receipts';
import type { StoredEvent, Upcasters } from './log/stored-event';
import { Tail } from './log/tail';
import { storeMigrations } from './migrations';
import type { Projection } from './projections/projection';
import { Projections } from './projections/projections';
import { StoreActivity } from './store-activity';
import { Commander, type CommandPlan } from './streams/commander';
import { Snapshots } from './streams/snapshots';

export interface StorePlan {
  readonly database: Database;
  readonly logger: Logger;
  /** Names the code that folds states. Snapshots made by other code are not used. */
  readonly code: string;
  readonly clock?: Clock;
  readonly migrations?: Migrations;
  readonly upcasters?: Upcasters;
  readonly projections?: readonly Projection[];
  readonly projectionPageSize?: number;
}

export class EventStore {
  readonly activity = new StoreActivity();
  readonly followers: Followers;
  readonly receipts: Receipts;
  readonly #commander: Commander;

  /** Migrates the database, builds missing read models, and begins to follow the log. */
  static async open(plan: StorePlan): Promise<EventStore> {
    const { database, logger, projectionPageSize = 5000 } = plan;
    await migrate(database, { ...storeMigrations, ...plan.migrations }, logger);
    const log = new Log(database.sql, plan.upcasters ?? {});
    const snapshots = new Snapshots(database.sql, plan.code, logger);
    await snapshots.dropThoseOfOtherCode();
    const projections = new Projections(database, log, logger, plan.projections ?? [], projectionPageSize);
    await projections.setUp();
    const tail = new Tail(log, database.driver.pool, logger, await log.head());
    return new EventStore(database, plan.clock ?? new Clock(), logger, log, tail, snapshots, projections);
  }

  constructor(
    readonly database: Database,
    readonly clock: Clock,
    readonly logger: Logger,
    readonly log: Log,
    readonly tail: Tail,
    readonly snapshots: Snapshots,
    readonly projections: Projections,
  ) {
    this.followers = new Followers(database.sql, log, tail, logger);
    this.receipts = new Receipts(database.sql, clock, logger);
    const appender = new Appender(database.driver.pool, this.activity, tail);
    this.#commander = new Commander(log, this.receipts, appender, clock, this.activity);
  }

  get sql(): Sql {
    return this.database.sql;
  }

  async execute(plan: CommandPlan): Promise<Versions> {
    const { sender } = plan;
    const began = performance.now();
    try {
      const versions = await this.#commander.execute(plan);
      this.activity.emit('command', { sender, ms: performance.now() - began, versions });
      return versions;
    } catch (error) {
      this.activity.emit('command', { sender, ms: performance.now() - began, error });
      throw error;
    }
  }

  /**
   * An empty append, to test that commands could be stored now: it takes the same locks, but does not wait for the
   * disk.
   */
  async appendNothing(): Promise<void> {
    await sql`select set_config('synchronous_commit', 'off', true) from append_commands()`.execute(this.sql);
  }

  follow(following: Following): AsyncGenerator<StoredEvent[], void> {
    return follow(this.log, this.tail, following);
  }

  /** For queries on read models, once these hold all that has been committed so far. */
  async read(...projections: readonly Projection[]): Promise<Sql> {
    await Promise.all(projections.map((projection) => this.projections.current(projection)));
    return this.sql;
  }

  /** Leaves the database open for its owner to close. */
  async close(): Promise<void> {
    await Promise.all([
      this.projections.stop(),
      this.followers.stop(),
      this.tail.stop(),
      this.receipts.stop(),
      this.snapshots.settled(),
    ]);
  }
}
