import { ApiError, found } from '@rollbook/api';
import type { Game, Match } from 'rollbook/engine';
import { guarded } from '@rollbook/guard';
import { isUnreadable } from './unreadable';

/** A game, with what its folder has for the pages. */
export interface HostedGame {
  readonly game: Game;
  readonly description?: string;
  /** By file name. */
  readonly browserFiles: ReadonlyMap<string, Uint8Array>;
}

/** The games that this server has loaded, each behind its guard. */
export class Games {
  readonly all: readonly Game[];
  readonly #byId: Map<string, Game>;

  constructor(readonly hosted: readonly HostedGame[]) {
    this.all = hosted.map(({ game }) => guarded(game));
    this.#byId = new Map(this.all.map((game) => [game.id, game]));
  }

  find(id: string): Game | undefined {
    return this.#byId.get(id);
  }

  /** For an id that a client sent. */
  named(id: string): Game {
    return found(this.find(id), 'game');
  }

  /** Throws for a match that cannot be read. */
  of(match: Match): Game {
    const { game, rulesVersion } = match.terms;
    if (isUnreadable(match)) throw match.state.error;
    return this.stored(game, rulesVersion);
  }

  /** For a stored match or lobby, which is kept even when its game is not loaded. */
  stored(id: string, rulesVersion = 1): Game {
    const game = this.find(id);
    if (game && game.version >= rulesVersion) return game;
    const lack = game ? `version ${rulesVersion} of the game "${id}"` : `the game "${id}"`;
    const message = `This is kept, but cannot be opened: the server has not loaded ${lack}.`;
    throw new ApiError('UNAVAILABLE', message, 'GAME_NOT_LOADED');
  }
}
