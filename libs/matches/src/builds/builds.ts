import { EventEmitter } from 'node:events';
import { ApiError } from '@rollbook/api';
import { messageOf, streamName, type Sql } from '@rollbook/event-store';
import { gamesIn } from '@rollbook/folders';
import { guarded } from '@rollbook/guard';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { shortHash, type Game } from 'rollbook/engine';
import { readRules } from './files';

/** The category of the streams that hold each match's moves from build to build. */
export const BUILD_CHANGES = 'build';

/** The build that a match runs on now. */
export interface Pin {
  readonly game: string;
  /** Null for a match from before builds, whose game no node has served since. */
  readonly hash: string | null;
  /** How often it has been moved. */
  readonly changes: number;
}

export const CACHED_BUILDS = 64;
const RETRY_AFTER_MS = 5000;

/** Gives the rules of any build: the node's own, or those in the store, which are loaded when they are needed. */
export class Builds extends EventEmitter<{ unloaded: [Game] }> {
  readonly #pins = new DataLoader((ids: readonly string[]) => this.#readPins(ids), { cache: false });
  readonly #loaded = new LRUCache<string, Game | ApiError, { game: string; hash: string }>({
    max: CACHED_BUILDS,
    ignoreFetchAbort: true,
    dispose: (game) => {
      if (!(game instanceof ApiError)) this.emit('unloaded', game);
    },
    fetchMethod: async (_, __, { context: { game, hash }, options }) => {
      const loaded = await this.#read(game, hash);
      if (loaded instanceof ApiError) options.ttl = RETRY_AFTER_MS;
      return loaded;
    },
  });

  /** `own` are behind their guards. */
  constructor(
    private readonly db: Sql,
    private readonly own: readonly Game[],
  ) {
    super();
  }

  /** Null when there is no such match. */
  pinOf(matchId: string): Promise<Pin | null> {
    return this.#pins.load(matchId);
  }

  /** The game behind its guard, or why it cannot be had. It throws only for the database. */
  async load({ game, hash }: Pick<Pin, 'game' | 'hash'>): Promise<Game | ApiError> {
    const own = this.own.find(({ id, build }) => id === game && (hash ?? build) === build);
    if (own || hash === null) return own ?? notLoaded(`the game "${game}"`);
    return this.#loaded.forceFetch(`${game} ${hash}`, { context: { game, hash } });
  }

  async #read(id: string, hash: string): Promise<Game | ApiError> {
    const rules = await readRules(this.db, hash);
    if (!rules) return unusable(id, hash, 'is missing, or its bytes do not match its hash');
    try {
      const game = gamesIn(rules, shortHash(hash)).find((each) => each.id === id);
      return game ? guarded(game) : unusable(id, hash, 'holds another game');
    } catch (error) {
      return Object.assign(unusable(id, hash, 'fails to load'), { cause: messageOf(error) });
    }
  }

  async #readPins(ids: readonly string[]): Promise<(Pin | null)[]> {
    const { rows } = await sql<Pin & { id: string }>`
      select id, start.data ->> 'game' as game, coalesce(change.version, 0) as changes, coalesce(
        change.data ->> 'build', start.data ->> 'build', (select first_build from games g where g.id = start.data ->> 'game')
      ) as hash
      from unnest(${[...new Set(ids)]}::text[]) id
      join events start on start.stream = 'match-' || id and start.version = 1
      left join lateral (
        select version, data from events where stream = ${streamName(BUILD_CHANGES, '')} || id order by version desc limit 1
      ) change on true`.execute(this.db);
    const pins = new Map(rows.map(({ id, ...pin }) => [id, pin]));
    return ids.map((id) => pins.get(id) ?? null);
  }
}

export function notLoaded(what: string): ApiError {
  return new ApiError(
    'UNAVAILABLE',
    `This is kept, but cannot be opened: the server has not loaded ${what}.`,
    'GAME_NOT_LOADED',
  );
}

function unusable(game: string, hash: string, problem: string): ApiError {
  const message = `This match is kept, but cannot be opened: build ${shortHash(hash)} of "${game}" ${problem}.`;
  return new ApiError('UNAVAILABLE', message, 'BUILD_UNUSABLE');
}
