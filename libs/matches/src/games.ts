import { ApiError, found } from '@rollbook/api';
import type { Game } from '@rollbook/engine';

/** The games that this server has loaded. */
export class Games {
  readonly #byId: Map<string, Game>;

  constructor(readonly all: readonly Game[]) {
    this.#byId = new Map(all.map((game) => [game.id, game]));
  }

  find(id: string): Game | undefined {
    return this.#byId.get(id);
  }

  /** For an id that a client sent. */
  named(id: string): Game {
    return found(this.find(id), 'game');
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
