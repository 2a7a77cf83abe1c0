import { Loop, newId, type EventStore, type Sql } from '@rollbook/event-store';
import { hashOfRules } from '@rollbook/folders';
import { sql } from 'kysely';
import type { HostedGame } from '../games';
import { hashOfAssets } from './files';

const RENEW_EVERY_MS = 2000;
/** A node that has not renewed its leases for this long counts as dead. */
const LEASE_MS = 8000;

/**
 * Tells the store which builds this node serves. A game's current build is the newest that a living node serves, so a
 * rolling upgrade never goes back and forth, and older files are a rollback once the newer have gone.
 */
export class Leases {
  readonly #node = newId();
  readonly #own: string;
  /** By `performance.now`: since when this node's renewals have had no gap, and the last of them. */
  #renewed = { since: -Infinity, last: performance.now() };
  #loop: Loop | undefined;

  constructor(
    private readonly store: EventStore,
    hosted: readonly HostedGame[],
  ) {
    this.#own = JSON.stringify(
      hosted.map(({ game, rules, browserFiles }) => ({
        game: game.id,
        hash: hashOfRules(rules),
        assets: hashOfAssets(browserFiles),
      })),
    );
  }

  /** `alone` says that no other node can be using the store. */
  take(db: Sql, alone: boolean): Promise<void> {
    return this.#renew(db, alone ? 0 : LEASE_MS);
  }

  keep(): void {
    const { logger } = this.store;
    this.#renewed.last = performance.now();
    this.#loop = new Loop({
      name: "Renewing the builds' leases",
      everyMs: RENEW_EVERY_MS,
      logger,
      work: () => this.#beat(),
    });
  }

  async end(): Promise<void> {
    await this.#loop?.stop();
    await sql`delete from build_leases where node = ${this.#node}`.execute(this.store.sql);
    await this.#elect(this.store.sql);
  }

  /** After an outage every lease has run out. So a node ends those of others only when it could renew its own all along. */
  async #beat(): Promise<void> {
    const now = performance.now();
    const since = now - this.#renewed.last > 2 * RENEW_EVERY_MS ? now : this.#renewed.since;
    await this.#renew(this.store.sql, now - since > LEASE_MS ? LEASE_MS : null);
    this.#renewed = { since, last: now };
  }

  async #renew(db: Sql, endOthersAfterMs: number | null): Promise<void> {
    await sql`
      with ended as (
        delete from build_leases where node <> ${this.#node} and renewed_at <= now() - ${endOthersAfterMs}::int * interval '1 ms'
      )
      insert into build_leases select ${this.#node}, *, now()
      from jsonb_to_recordset(${this.#own}::jsonb) as own(game text, hash text, assets text)
      on conflict (node, game) do update set renewed_at = now()`.execute(db);
    await this.#elect(db);
  }

  async #elect(db: Sql): Promise<void> {
    await sql`
      with newest as (
        select distinct on (game) game, hash, current_build as replaced
        from build_leases join builds using (game, hash) join games on id = game order by game, number desc
      ), changed as (
        update games set current_build = hash from newest
        where id = game and current_build = replaced and hash <> replaced returning game, replaced
      )
      update builds b set last_current = ${this.store.clock.now()} from changed c
      where (b.game, b.hash) = (c.game, c.replaced)`.execute(db);
  }
}
