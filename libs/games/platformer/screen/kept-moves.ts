import { Stored } from 'rollbook/react';
import { unsavedIn, type Unsaved } from '../rules';

/** A run's unsaved moves in the browser's storage, where they outlast a link, a reload and a closed tab. */
export class KeptMoves {
  readonly #stored: Stored;
  /** What this page last read or wrote. Anything else is another page's, and is not cleared. */
  #own: string | null;

  constructor(matchId: string) {
    this.#stored = new Stored(`rollbook.unsaved.${matchId}`);
    this.#own = this.#stored.get();
  }

  read(): Unsaved | null {
    return unsavedIn(this.#own);
  }

  write(unsaved: Unsaved | null): void {
    const text = unsaved && JSON.stringify(unsaved);
    if (text === this.#own) return;
    if (text !== null || this.#stored.get() === this.#own) this.#stored.set(text);
    this.#own = text;
  }
}
