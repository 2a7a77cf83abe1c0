import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Sql } from '../database/database';
import type { Log } from '../log/log';
import type { Tail } from '../log/tail';
import type { Follower } from './follower';
import { FollowerRunner } from './follower-runner';

/** The followers with effects that a node knows. */
export class Followers {
  readonly #all = new Map<Follower, FollowerRunner | null>();
  #running = false;

  constructor(
    private readonly db: Sql,
    private readonly log: Log,
    private readonly tail: Tail,
    private readonly logger: Logger,
  ) {}

  /**
   * Every node adds a follower before it serves, so that its first checkpoint precedes all new events. Events up to
   * `skipTo` are passed over, for a follower that was removed for a while.
   */
  async add(follower: Follower, { skipTo = 0 } = {}): Promise<void> {
    await sql`
      insert into followers (name, position) select ${follower.name}, position from head
      on conflict (name) do update set position = ${skipTo} where followers.position < ${skipTo}`.execute(this.db);
    if (!this.#all.has(follower)) this.#all.set(follower, this.#running ? this.#runnerOf(follower) : null);
  }

  async remove(follower: Follower): Promise<void> {
    const runner = this.#all.get(follower);
    this.#all.delete(follower);
    await runner?.stop();
  }

  /** Makes this node one of those that run them. */
  run(): void {
    this.#running = true;
    for (const follower of this.#all.keys()) this.#all.set(follower, this.#runnerOf(follower));
  }

  async stop(): Promise<void> {
    this.#running = false;
    await Promise.all([...this.#all.keys()].map((follower) => this.remove(follower)));
  }

  /** How many positions each is behind the head. */
  async lags(): Promise<{ name: string; lag: number }[]> {
    const { rows } = await sql<{ name: string; lag: number }>`
      select name, head.position - followers.position as lag from followers, head
      where name = any(${[...this.#all.keys()].map(({ name }) => name)})`.execute(this.db);
    return rows;
  }

  #runnerOf(follower: Follower): FollowerRunner {
    return new FollowerRunner(follower, this.db, this.log, this.tail, this.logger);
  }
}
