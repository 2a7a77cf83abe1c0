import { Discrepancy, explainIssues, tableEventSchema, type Game } from 'rollbook/engine';
import { eventIn, messageOf, type Log, type Sql, type StoredEvent } from '@rollbook/event-store';
import { repeat } from '@rollbook/guard';
import { MatchAudit, matchIdOf, type Builds } from '@rollbook/matches';
import { sql } from 'kysely';
import { ZodError } from 'zod';
import { Finding, type OnProgress } from './finding';

const PAGE = 2000;
/** All streams that begin with 'match-', as a range that uses the index: '.' sorts just after '-'. */
const OF_MATCHES = sql`stream > 'match-' and stream < 'match.'`;

/** Decides every match again from its secret and its recorded commands, live ones too. It holds one at a time. */
export async function auditMatches(db: Sql, log: Log, builds: Builds, onProgress: OnProgress): Promise<Finding> {
  const finding = new Finding('every match verifies');
  const { rows } = await sql<{ count: number }>`select count(*) from events where ${OF_MATCHES}`.execute(db);
  const total = rows[0]?.count ?? 0;
  const tally = { events: 0, matches: 0, live: 0 };
  let audit: OneMatch | undefined;

  function conclude(): void {
    if (!audit) return;
    const { problem, live } = audit.end();
    if (problem !== null) finding.breach(`Match ${audit.id}: ${problem}`);
    tally.matches++;
    if (live) tally.live++;
  }

  for await (const events of pagesByMatch(log)) {
    const secrets = await secretsFor(db, events);
    const rules = await rulesFor(builds, events);
    tally.events += events.length;
    while (events.length > 0) {
      try {
        repeat(() => {
          const stored = events.shift();
          if (!stored) return false;
          const id = matchIdOf(stored) ?? '';
          if (audit?.id !== id) {
            conclude();
            audit = new OneMatch(id, rules.get(id), secrets);
          }
          audit.read(stored);
          return true;
        });
      } catch (overrun) {
        audit?.fail(messageOf(overrun));
      }
    }
    onProgress(tally.events / total);
  }
  conclude();
  finding.scope = `${tally.matches} in all, ${tally.live} in play`;
  return finding;
}

async function* pagesByMatch(log: Log): AsyncGenerator<StoredEvent[]> {
  let after = sql`true`;
  for (;;) {
    const events = await log.select(sql`${OF_MATCHES} and ${after} order by stream, version limit ${PAGE}`);
    const last = events.at(-1);
    if (!last) return;
    after = sql`(stream, version) > (${last.stream}, ${last.version})`;
    yield events;
  }
}

/** By match: its build, or why that cannot be had. */
async function rulesFor(builds: Builds, events: readonly StoredEvent[]) {
  const ids = new Set(events.map((stored) => matchIdOf(stored) ?? ''));
  const found = [...ids].map(async (id) => {
    const pin = await builds.pinOf(id);
    return [id, pin && (await builds.load(pin))] as const;
  });
  return new Map(await Promise.all(found));
}

/** By commitment, for the matches that start among these events. */
async function secretsFor(db: Sql, events: readonly StoredEvent[]): Promise<Map<string, string>> {
  const commitments = events.flatMap(({ type, data }) => (type === 'MatchStarted' ? String(data.commitment) : []));
  const { rows } = await sql<{ commitment: string; secret: string }>`
    select commitment, secret from match_secrets where commitment = any(${commitments})`.execute(db);
  return new Map(rows.map(({ commitment, secret }) => [commitment, secret]));
}

/** One match, up to its first problem. */
class OneMatch {
  #audit: MatchAudit | undefined;
  #problem: string | null = null;

  constructor(
    readonly id: string,
    private readonly rules: Game | Error | null | undefined,
    private readonly secrets: ReadonlyMap<string, string>,
  ) {}

  read(stored: StoredEvent): void {
    if (this.#problem !== null) return;
    try {
      (this.#audit ??= this.#open(stored)).check(stored);
    } catch (error) {
      const cause = error instanceof ZodError ? `it breaks its schema: ${explainIssues(error)}` : messageOf(error);
      this.#problem = error instanceof Discrepancy ? cause : `Event ${stored.version}: ${cause}`;
    }
  }

  fail(problem: string): void {
    this.#problem ??= problem;
  }

  end(): { problem: string | null; live: boolean } {
    if (this.#problem !== null) return { problem: this.#problem, live: false };
    try {
      return { problem: null, live: this.#audit?.end().status === 'ACTIVE' };
    } catch (error) {
      return { problem: messageOf(error), live: false };
    }
  }

  #open(first: StoredEvent): MatchAudit {
    const terms = first.type === 'MatchStarted' ? eventIn(first, tableEventSchema) : null;
    if (terms?.type !== 'MatchStarted' || terms.id !== this.id) throw new Error('it is not the start of this match.');
    const { rules } = this;
    if (!rules || rules instanceof Error) throw rules ?? new Error('it has no build.');
    const secret = this.secrets.get(terms.commitment);
    if (secret === undefined) throw new Error('the secret of its commitment is missing.');
    return new MatchAudit(rules, secret);
  }
}
