import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Field, ObjectType } from '@nestjs/graphql';
import { Access } from '@rollbook/api';
import type { BrowserFiles } from '@rollbook/folders';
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

/** The games' files for browsers. Each game's are served together, under the hash of them all. */
@Injectable()
export class Assets {
  readonly #byHash = new Map<string, BrowserFiles>();
  readonly #byGame = new Map<string, GameAssets>();

  constructor(games: Games) {
    for (const { game, browserFiles } of games.hosted) {
      const hash = hashOf(browserFiles);
      this.#byHash.set(hash, browserFiles);
      this.#byGame.set(game.id, addressesOf(hash, browserFiles));
    }
  }

  /** A game that is not loaded has none. */
  of(gameId: string): GameAssets {
    return this.#byGame.get(gameId) ?? {};
  }

  read(hash: string, name: string): Promise<Uint8Array | undefined> {
    return Promise.resolve(this.#byHash.get(hash)?.get(name));
  }
}

function hashOf(files: BrowserFiles): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of [...files].sort(([one], [other]) => (one < other ? -1 : 1))) {
    hash.update(`${name} ${bytes.length} `).update(bytes);
  }
  return hash.digest('hex').slice(0, 32);
}

function addressesOf(hash: string, files: Pick<BrowserFiles, 'has'>): GameAssets {
  const at = (name: string) => (files.has(name) ? `/games/${hash}/${name}` : undefined);
  return { cover: at('cover.svg'), screen: at('screen.js'), pages: at('pages.js'), rules: at('rules.js') };
}
