import { ZodError } from 'zod';
import { commitmentOf, shortHash } from '../dice/commitment';
import type { Game } from '../game/game';
import { explainIssues } from '../issues';
import { Auditor, Discrepancy } from '../match/auditor';
import { decodeEvent } from '../match/encoding';
import type { Entry, Match } from '../match/match';
import type { EventLine, RecordHeader } from './format';
import { headerFault } from './header';
import { RecordReader, UnreadableRecord } from './reader';

export interface VerifiedRecord {
  readonly header: RecordHeader;
  readonly game: Game;
  readonly match: Match;
}

/**
 * Checks a record line by line. Throws an UnreadableRecord, or a Discrepancy at the first event that differs.
 * Of several games with one id it takes the record's own build, and otherwise the last; a record with none, the first.
 */
export class RecordVerifier {
  readonly #reader = new RecordReader();
  #opened: { header: RecordHeader; game: Game; auditor: Auditor } | undefined;

  /** `commitment` is the one that was seen before the match; without it, the record's own is believed. */
  constructor(
    private readonly games: readonly Game[],
    private readonly commitment?: string,
  ) {}

  /** The line's entry, once it has been found sound. */
  read(text: string): Entry | null {
    const read = this.#reader.read(text);
    if (read?.kind === 'header') this.#open(read.header, read.line);
    if (read?.kind !== 'event' || !this.#opened) return null;

    const { header, game, auditor } = this.#opened;
    const entry = this.#underRules(read.line, () => entryOf(game, read.event, read.line));
    if (entry.version > header.events) throw new Discrepancy(entry.version, 'it is past the end of the match.');
    if (entry.event.type === 'MatchStarted') {
      const { commitment, rulesVersion } = entry.event;
      if (rulesVersion > game.version) {
        throw new UnreadableRecord(read.line, `rules version ${rulesVersion} of ${game.title} needs a newer Rollbook.`);
      }
      const fault = headerFault(header, entry.event);
      if (fault) throw new Discrepancy(entry.version, fault);
      if (commitmentOf(header.secret) !== commitment)
        throw new Discrepancy(1, 'the secret does not match the commitment.');
      if (commitment !== (this.commitment ?? commitment)) {
        throw new Discrepancy(entry.version, `the match was played under another commitment, ${commitment}.`);
      }
    }
    this.#underRules(read.line, () => auditor.check(entry));
    return entry;
  }

  end(): VerifiedRecord {
    this.#reader.end();
    if (!this.#opened) throw new UnreadableRecord(1, 'the file is empty.');
    const { header, game, auditor } = this.#opened;
    const match = this.#underRules(header.events + 1, () => auditor.end());
    if (match.status === 'ACTIVE') throw new Discrepancy(match.version + 1, 'it is missing; the match has not ended.');
    return { header, game, match };
  }

  /** Under other code than the match ran on, a difference is no sign of forgery. */
  #underRules<Result>(line: number, check: () => Result): Result {
    try {
      return check();
    } catch (error) {
      const [wanted, given] = [this.#opened?.header.build, this.#opened?.game.build];
      if (!(error instanceof Discrepancy) || !wanted || !given || wanted === given) throw error;
      throw new UnreadableRecord(
        line,
        `the rules differ. The match ran on build ${shortHash(wanted)}, and build ${shortHash(given)} does not lead to its event ${error.version}. Check it with its own build, which its server keeps.`,
      );
    }
  }

  #open(header: RecordHeader, line: number): void {
    const builds = this.games.filter(({ id }) => id === header.game);
    const game = header.build ? (builds.find(({ build }) => build === header.build) ?? builds.at(-1)) : builds[0];
    if (!game) throw new UnreadableRecord(line, `the game ${JSON.stringify(header.game.slice(0, 40))} is not loaded.`);
    this.#opened = { header, game, auditor: new Auditor(game, header.secret) };
  }
}

function entryOf(game: Game, { version, at, cause, ...encoded }: EventLine, line: number): Entry {
  try {
    return { version, at: Date.parse(at), event: decodeEvent(game, encoded), cause: cause ?? null };
  } catch (error) {
    if (error instanceof ZodError) throw new Discrepancy(version, `it breaks its schema: ${explainIssues(error)}`);
    throw new UnreadableRecord(line, error instanceof Error ? error.message : String(error));
  }
}

export function verifyRecord(games: readonly Game[], text: string, commitment?: string): VerifiedRecord {
  const verifier = new RecordVerifier(games, commitment);
  for (const line of text.split(/\r\n?|\n/)) verifier.read(line);
  return verifier.end();
}
