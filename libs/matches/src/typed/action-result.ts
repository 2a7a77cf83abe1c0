import type { Game, Tagged } from 'rollbook/engine';
import type { Played } from '../play';
import type { SeenMatch } from '../seen-match';
import type { Visibility } from '../visibility';

/** What a game's own mutation answers with. */
export class ActionResult {
  constructor(
    private readonly visibility: Visibility,
    private readonly played: Played,
    readonly match: SeenMatch,
  ) {}

  async events(typed: (event: Tagged, rules: Game) => unknown): Promise<unknown[]> {
    const events = this.visibility.events(this.played.match, await this.played.entries(), this.match.viewer);
    return events.flatMap(({ seen, game }) => (seen.type === 'Played' ? [typed(seen.event, game)] : []));
  }
}
