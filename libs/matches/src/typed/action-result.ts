import type { Tagged } from 'rollbook/engine';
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

  async events(): Promise<Tagged[]> {
    const events = this.visibility.events(this.played.match, await this.played.entries(), this.match.viewer);
    return events.flatMap(({ seen }) => (seen.type === 'Played' ? seen.event : []));
  }
}
