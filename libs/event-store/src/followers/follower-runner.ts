import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Sql } from '../database/database';
import { isTransient } from '../database/errors';
import { newId } from '../ids';
import type { Log } from '../log/log';
import type { Tail } from '../log/tail';
import { Loop } from '../loop';
import { Wakeup } from '../wakeup';
import type { Effect, Follower } from './follower';

const PAGE = 1000;
const REST_MS = 100;
/** How soon the checkpoint passes events that the follower does not read, and a node asks for the lease again. */
const IDLE_MS = 1000;
/** How long the other nodes wait for one that died while it ran the follower. */
const LEASE = sql`interval '3 seconds'`;

/**
 * Moves a follower along the log. A lease keeps the other nodes from doing the same work, and no lock is held while the
 * follower reads. An effect commits only if the checkpoint is still where its step began.
 */
export class FollowerRunner {
  readonly #id = newId();
  readonly #loop: Loop;
  readonly #stopListening: () => void;
  #position = 0;
  /** After a page has failed, commands up to this position are taken one by one, to find the bad one. */
  #carefulUpTo = 0;

  constructor(
    private readonly follower: Follower,
    private readonly db: Sql,
    private readonly log: Log,
    private readonly tail: Tail,
    private readonly logger: Logger,
  ) {
    const work = (stop: AbortSignal) => this.#work(stop);
    this.#loop = new Loop({ name: `Follower ${follower.name}`, everyMs: IDLE_MS, logger, work });
    const read = follower.types && new Set(follower.types);
    this.#stopListening = tail.on(null, (events) => {
      if (!read || events.some(({ type }) => read.has(type))) this.#loop.wake();
    });
  }

  async stop(): Promise<void> {
    this.#stopListening();
    await this.#loop.stop();
    const release = sql`update followers set leased_until = now() where ${this.#row} and holder = ${this.#id}`;
    // With the database down, the lease runs out by itself.
    await release.execute(this.db).catch(() => undefined);
  }

  get #row() {
    return sql`name = ${this.follower.name}`;
  }

  async #work(stop: AbortSignal): Promise<boolean> {
    if (this.#position >= this.tail.position) return false;
    const leased = await this.#lease();
    if (leased && (await this.#step())) return true;
    await new Wakeup().wait(stop, leased ? (this.follower.restMs ?? REST_MS) : IDLE_MS);
    return false;
  }

  /** Reads the checkpoint, and takes or renews the lease if there are events after it. */
  async #lease(): Promise<boolean> {
    const { rows } = await sql<{ position: number; leased: boolean }>`
      with taken as (
        update followers set holder = ${this.#id}, leased_until = now() + ${LEASE}
        where ${this.#row} and position < ${this.tail.position} and (holder = ${this.#id} or leased_until <= now())
        returning position
      )
      select coalesce((select position from taken), position) as position, exists (select from taken) as leased,
        set_config('synchronous_commit', 'off', true)
      from followers where ${this.#row}`.execute(this.db);
    this.#position = rows[0]?.position ?? this.#position;
    return rows[0]?.leased ?? false;
  }

  /** True if more is waiting. */
  async #step(): Promise<boolean> {
    const { name, types } = this.follower;
    const after = this.#position;
    const careful = after < this.#carefulUpTo;
    const size = careful ? 1 : PAGE;
    const { events, end } = this.tail.page(after, size, types) ?? (await this.log.page(after, size, types));
    try {
      await this.#commit(after, end, events.length > 0 ? await this.follower.react(events) : undefined);
    } catch (error) {
      if (isTransient(error)) throw error;
      if (careful) {
        this.logger.error({ err: error, follower: name, position: after + 1 }, 'A follower skipped a command');
        await this.#commit(after, end);
      } else this.#carefulUpTo = end;
      return true;
    }
    return end - after >= size;
  }

  async #commit(after: number, end: number, effect?: Effect): Promise<void> {
    // Only an effect must be on the disk before anyone acts on it.
    const durability = effect ? sql`true` : sql`set_config('synchronous_commit', 'off', true)`;
    const move = sql`update followers set position = ${end} where ${this.#row} and position = ${after}
      returning ${durability}`;
    const commit = async (db: Sql) => {
      const moved = (await move.execute(db)).rows.length > 0;
      if (moved) await effect?.(db);
      return moved;
    };
    if (await (effect ? this.db.transaction().execute(commit) : commit(this.db))) this.#position = end;
  }
}
