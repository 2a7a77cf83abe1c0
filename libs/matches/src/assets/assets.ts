import { Injectable } from '@nestjs/common';
import { Field, ObjectType } from '@nestjs/graphql';
import { Access } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import type { BrowserFiles } from '@rollbook/folders';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { sum } from 'rollbook/engine';
import { hashOfAssets, readAssets } from '../builds/files';
import { Games } from '../games';

const address = (description: string) => Field(() => String, { nullable: true, description });

@ObjectType({
  description: 'The paths on this server of what a game has for browsers. The content at a path never changes.',
})
@Access('anyone')
export class GameAssets {
  @address('An SVG picture for its card.')
  cover?: string;

  @address('The module of its screen, for the dashboard. The style sheet has the same path, ending in .css.')
  screen?: string;

  @address('The module of its own pages, likewise.')
  pages?: string;

  @address('The module of its rules, if they are open.')
  rules?: string;
}

const CACHED_BYTES = 32 * 1024 * 1024;

/** The games' files for browsers. Each game's are served together, under the hash of them all. */
@Injectable()
export class Assets {
  readonly #own = new Map<string, BrowserFiles>();
  readonly #byGame = new Map<string, GameAssets>();
  readonly #stored = new LRUCache<string, BrowserFiles>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (files) => 1 + sum([...files.values()].map(({ length }) => length)),
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => (await readAssets(this.store.sql, hash)) ?? undefined,
  });

  constructor(
    games: Games,
    private readonly store: EventStore,
  ) {
    for (const { game, browserFiles } of games.hosted) {
      const hash = hashOfAssets(browserFiles);
      this.#own.set(hash, browserFiles);
      this.#byGame.set(game.id, addressesOf(hash, browserFiles));
    }
  }

  /** This node's own. A game that is not loaded has none. */
  of(gameId: string): GameAssets {
    return this.#byGame.get(gameId) ?? {};
  }

  /** The newest that any node has stored with a build. */
  async ofBuild(game: string, build: string | null): Promise<GameAssets> {
    const { rows } = await sql<{ hash: string; names: string[] }>`
      select assets as hash, array(select name from build_files where hash = assets and part = 0) as names
      from builds where game = ${game} and hash = ${build} and assets is not null`.execute(this.store.sql);
    return rows.map(({ hash, names }) => addressesOf(hash, new Set(names)))[0] ?? {};
  }

  async read(hash: string, name: string): Promise<Uint8Array | undefined> {
    if (!/^[0-9a-f]{32}$/.test(hash)) return undefined;
    return (this.#own.get(hash) ?? (await this.#stored.fetch(hash)))?.get(name);
  }
}

function addressesOf(hash: string, files: Pick<BrowserFiles, 'has'>): GameAssets {
  const at = (name: string) => (files.has(name) ? `/games/${hash}/${name}` : undefined);
  return { cover: at('cover.svg'), screen: at('screen.js'), pages: at('pages.js'), rules: at('rules.js') };
}
