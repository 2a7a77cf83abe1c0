import { repeat } from '@rollbook/guard';
import { Auditor, Discrepancy, explainIssues, GameFault, type Game, type Match } from 'rollbook/engine';
import { messageOf, type Log, type StoredEvent } from '@rollbook/event-store';
import { ZodError } from 'zod';
import { entryOf } from './match-kind';

/** Other requests are served between pages. */
const PAGE = 250;

/** Decides a stored match again under some rules, which need not be its own. */
export class MatchAudit {
  readonly #auditor: Auditor;
  #version = 0;

  constructor(
    readonly game: Game,
    secret: string,
  ) {
    this.#auditor = new Auditor(game, secret);
  }

  /** Takes the next event. Throws a Discrepancy if it does not follow. */
  check(stored: StoredEvent): void {
    this.#auditor.check(this.#decode(stored));
    this.#version = stored.version;
  }

  /** Goes on to a version at which a command ended, and gives the match there as these rules fold it. */
  async readTo(log: Log, stream: string, version: number): Promise<Match> {
    for (let after = this.#version; after < version; after += PAGE) {
      const events = await log.stream(stream, after, Math.min(PAGE, version - after));
      repeat(() => {
        const stored = events.shift();
        if (stored) this.check(stored);
        return stored !== undefined;
      });
    }
    return this.end();
  }

  end(): Match {
    return this.#auditor.end();
  }

  #decode(stored: StoredEvent) {
    try {
      return entryOf(this.game, stored);
    } catch (error) {
      const breaksSchema = error instanceof GameFault && error.part === 'schemas.event';
      const issues =
        error instanceof ZodError ? explainIssues(error) : breaksSchema && error.problem.replace(/^.*?: /, '');
      throw new Discrepancy(stored.version, issues ? `it breaks its schema: ${issues}` : messageOf(error));
    }
  }
}
