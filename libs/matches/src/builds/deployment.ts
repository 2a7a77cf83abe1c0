import { Injectable } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import { EventStore, type Sql } from '@rollbook/event-store';
import { hashOfRules, type Bundle } from '@rollbook/folders';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { counted, shortHash, sum, type Game } from 'rollbook/engine';
import { Games, type HostedGame } from '../games';
import { matchesProjection } from '../matches.projection';
import { hashOfAssets, storeAssets, storeRules } from './files';
import { Leases } from './leases';
import { countMatchesByBuild } from './match-counts';
import { buildTables } from './tables';

/** Stores this node's builds, and knows which are current. */
@Injectable()
export class Deployment {
  readonly #leases: Leases;
  /** By game: the build that was current before this node came. */
  #before = new Map<string, string>();
  /** Matches that start together share one query. */
  readonly #current = new DataLoader(
    async (games: readonly string[]) => {
      const builds = await currentBuilds(this.store.sql);
      return games.map((game) => builds.get(game) ?? null);
    },
    { cache: false },
  );

  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {
    this.#leases = new Leases(store, games.hosted);
  }

  /** `alone` says that no other node can be using the store. */
  async join({ alone }: { alone: boolean }): Promise<void> {
    const { database } = this.store;
    await database.exclusively(() =>
      database.sql.transaction().execute(async (db) => {
        this.#before = await currentBuilds(db);
        for (const hosted of this.games.hosted) await this.#register(db, hosted);
        await this.#leases.take(db, alone);
      }),
    );
    this.#leases.keep();
  }

  leave(): Promise<void> {
    return this.#leases.end();
  }

  /** The rules that a new match takes, which may be newer than this node's own. */
  async currentOf(game: string): Promise<Game> {
    const hash = await this.#current.load(game);
    const loaded = await this.games.builds.load({ game, hash });
    if (loaded instanceof ApiError) throw loaded;
    return loaded;
  }

  /** A line for each game whose rules differ from those that the store had. */
  async changes(): Promise<string[]> {
    const changed = this.games.all.filter(({ id, build }) => (this.#before.get(id) ?? build) !== build);
    if (changed.length === 0) return [];
    const current = await currentBuilds(this.store.sql);
    // With no worker running the count may be a little behind, which is no reason not to start.
    const db = await this.store.read(matchesProjection).catch(() => this.store.sql);
    return Promise.all(
      changed.map(async ({ id, title, build = '' }) => {
        const taken = current.get(id) ?? build;
        if (taken !== build) {
          return `${title} has older rules here than on another node, whose build ${shortHash(taken)} new matches take.`;
        }
        const counts = await countMatchesByBuild(db, id, { onlyLive: true });
        const live = sum(counts.filter(({ hash }) => hash !== build).map((count) => count.live));
        const staying = `${counted(live, 'live match', 'live matches')} ${live === 1 ? 'stays' : 'stay'} on older builds`;
        return `The rules of ${title} have changed: new matches take build ${shortHash(build)}, and ${staying}.`;
      }),
    );
  }

  async #register(db: Sql, { game, rules, released = [], browserFiles }: HostedGame): Promise<void> {
    const hash = hashOfRules(rules);
    const [first = rules] = released;
    if (!this.#before.has(game.id) && first !== rules) await this.#add(db, game, first);
    await this.#add(db, game, rules);
    await buildTables(db)
      .insertInto('games')
      .values({ id: game.id, current_build: hash, first_build: hashOfRules(first) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // A downloaded build comes with no files, and keeps those that it had.
    if (browserFiles.size === 0) return;
    await storeAssets(db, browserFiles);
    await sql`update builds set assets = ${hashOfAssets(browserFiles)} where game = ${game.id} and hash = ${hash}`.execute(
      db,
    );
  }

  async #add(db: Sql, { id, openRules }: Game, rules: Bundle): Promise<void> {
    const now = this.store.clock.now();
    await storeRules(db, rules);
    await sql`
      insert into builds select ${id}, ${hashOfRules(rules)}, coalesce(max(number), 0) + 1, ${openRules}, null, ${now}, ${now}
      from builds where game = ${id} on conflict do nothing`.execute(db);
  }
}

async function currentBuilds(db: Sql): Promise<Map<string, string>> {
  const rows = await buildTables(db).selectFrom('games').select(['id', 'current_build']).execute();
  return new Map(rows.map(({ id, current_build }) => [id, current_build]));
}
