import { ApiError, found } from '@rollbook/api';
import type { Sql } from '@rollbook/event-store';
import type { BrowserFiles, Bundle } from '@rollbook/folders';
import { guarded } from '@rollbook/guard';
import type { Game, Match, Terms } from 'rollbook/engine';
import { Builds, notLoaded, type Pin } from './builds/builds';
import { isUnreadable } from './unreadable';

/** A game that a node was given, with what its folder has for the store and the pages. */
export interface HostedGame {
  /** Its `build` is the hash of `rules`. */
  readonly game: Game;
  readonly rules: Bundle;
  /** The builds of earlier releases, oldest first. Matches from before builds take the first. */
  readonly released?: readonly Bundle[];
  readonly description?: string;
  readonly browserFiles: BrowserFiles;
  readonly server?: {
    readonly projections?: readonly unknown[];
    readonly timers?: readonly unknown[];
    readonly followsTakebacks?: boolean;
  };
}

/** The code by which a match was folded, or why there is none. */
export interface MatchCode extends Pin {
  readonly rules: Game | ApiError;
}

/** The games that this node was given, each behind its guard, and the code of each match that it has folded. */
export class Games {
  readonly all: readonly Game[];
  readonly builds: Builds;
  readonly #byId: Map<string, Game>;
  /** All states of one fold share their terms. So a match holds on to its build, whatever the cache of builds drops. */
  readonly #codes = new WeakMap<Terms, MatchCode>();

  constructor(
    db: Sql,
    readonly hosted: readonly HostedGame[],
  ) {
    this.all = hosted.map(({ game }) => guarded(game));
    this.builds = new Builds(db, this.all);
    this.#byId = new Map(this.all.map((game) => [game.id, game]));
  }

  find(id: string): Game | undefined {
    return this.#byId.get(id);
  }

  /** False for a game whose own read models or timers would go on counting the events that a takeback voids. */
  allowsTakebacks(id: string): boolean {
    const {
      projections = [],
      timers = [],
      followsTakebacks,
    } = this.hosted.find(({ game }) => game.id === id)?.server ?? {};
    return followsTakebacks ?? projections.length + timers.length === 0;
  }

  /** For an id that a client sent. */
  named(id: string): Game {
    return found(this.find(id), 'game');
  }

  /** For a stored lobby or queue, which is kept even when its game is not loaded. */
  stored(id: string): Game {
    const game = this.find(id);
    if (!game) throw notLoaded(`the game "${id}"`);
    return game;
  }

  /** The rules on which a match runs. Throws for one that cannot be read. */
  of(match: Match): Game {
    if (isUnreadable(match)) throw match.state.error;
    const { rules } = this.codeOf(match);
    if (rules instanceof ApiError) throw rules;
    return rules;
  }

  codeOf({ terms }: Match): MatchCode {
    const code = this.#codes.get(terms);
    if (!code) throw new Error(`The match ${terms.id} was not folded by this node.`);
    return code;
  }

  bind({ terms }: Match, code: MatchCode): void {
    this.#codes.set(terms, code);
  }
}

/** The code of a match that runs on these rules. */
export function codeFor(rules: Game, changes = 0): MatchCode {
  return { game: rules.id, hash: rules.build ?? null, changes, rules };
}
