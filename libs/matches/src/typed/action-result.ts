import type { Game, Tagged } from '@rollbook/engine';
import type { Played } from '../play';
import type { SeenMatch } from '../seen-match';

/** What a game's own mutation answers with. */
export class ActionResult {
  constructor(
    private readonly game: Game,
    private readonly played: Played,
    readonly match: SeenMatch,
  ) {}

  async events(): Promise<Tagged[]> {
    return (await this.played.entries()).flatMap(({ event }) =>
      event.type === 'Played' ? this.game.redact(event.event, this.match.viewer) : [],
    );
  }
}
