import { isSound, itemAt, resultsOf, tableEventSchema, type SeatResult, type TableEvent } from 'rollbook/engine';
import { eventIn, rowsOf, type Projection, type Sql, type StoredEvent } from '@rollbook/event-store';
import { matchIdOf, splitAtStrikes } from '@rollbook/matches';
import { sql } from 'kysely';
import { NEWCOMER, pointsOf, skillsAfter } from './skill';
import { strikeOut } from './strike-out';
import { RATING_TABLES, ratingTables, type ChangeRow, type RatingRow, type RatingTables } from './tables';

type RatedMatch = RatingTables['rated_matches'];

interface Ending {
  readonly position: number;
  readonly at: number;
  readonly event: Extract<TableEvent, { type: 'MatchEnded' | 'MatchAborted' }>;
}

/** Matches are rated in the order of their ends in the log, so a rebuild repeats every step. */
export const ratingsProjection: Projection = {
  name: 'ratings',
  version: 3,
  types: ['MatchStarted', 'MatchEnded', 'MatchAborted', 'ResultsStruck'],
  tables: RATING_TABLES,

  async apply(db, page) {
    for (const { events, struck } of splitAtStrikes(page)) {
      await follow(db, events);
      if (struck !== null) await strikeOut(db, struck);
    }
  },
};

async function follow(db: Sql, events: readonly StoredEvent[]): Promise<void> {
  const started: RatedMatch[] = [];
  const endings = new Map<string, Ending>();
  for (const stored of events) {
    const id = matchIdOf(stored) ?? '';
    const event = eventIn(stored, tableEventSchema);
    if (event.type === 'MatchEnded' || event.type === 'MatchAborted') {
      endings.set(id, { position: stored.position, at: stored.at, event });
    } else if (event.type === 'MatchStarted' && event.rated) {
      const accounts = event.seats.flatMap(({ account }) => account ?? []);
      started.push({ id, game: event.game, accounts, struck: [] });
    }
  }
  if (started.length > 0) {
    await sql`insert into rated_matches select * from ${rowsOf('rated_matches', started)}`.execute(db);
  }
  if (endings.size > 0) await rateAll(db, endings);
}

async function rateAll(db: Sql, endings: ReadonlyMap<string, Ending>): Promise<void> {
  const ended = await ratingTables(db)
    .deleteFrom('rated_matches')
    .where('id', '=', sql<string>`any(${[...endings.keys()]})`)
    .returningAll()
    .execute();
  if (ended.length === 0) return;
  const known = await ratingTables(db)
    .selectFrom('ratings')
    .selectAll()
    .where('account', '=', sql<string>`any(${ended.flatMap(({ accounts }) => accounts)})`)
    .execute();

  const matches = new Map(ended.map((match) => [match.id, match]));
  const ledger = new Ledger(known);
  for (const [id, ending] of endings) {
    const match = matches.get(id);
    if (match) ledger.enter(match, ending);
  }
  await sql`
    with changes as (insert into rating_changes select * from ${rowsOf('rating_changes', ledger.changes)})
    insert into ratings select * from ${rowsOf('ratings', ledger.changed.values())}
    on conflict (account, game) do update set (mu, sigma, rating, matches, wins) =
      (excluded.mu, excluded.sigma, excluded.rating, excluded.matches, excluded.wins)`.execute(db);
}

/** Null for an ending that is not rated. */
function resultsIn(event: Ending['event'], seats: number): SeatResult[] | null {
  if (event.type === 'MatchEnded') return isSound(event, seats) ? resultsOf(event, event.forfeited) : null;
  const losers = event.reason === 'ABANDONED' ? event.forfeited : event.resigned;
  return losers ? resultsOf({ winners: [], ranks: Array.from({ length: seats }, () => 1) }, losers) : null;
}

const keyOf = ({ account, game }: Pick<RatingRow, 'account' | 'game'>) => `${account}/${game}`;

/** The ratings of one page of the log, in memory. */
class Ledger {
  readonly changed = new Map<string, RatingRow>();
  readonly changes: ChangeRow[] = [];
  readonly #stored: Map<string, RatingRow>;

  constructor(stored: readonly RatingRow[]) {
    this.#stored = new Map(stored.map((row) => [keyOf(row), row]));
  }

  enter({ id, game, accounts, struck: cheats }: RatedMatch, { position, at, event }: Ending): void {
    const results = resultsIn(event, accounts.length);
    if (!results) return;
    const players = accounts.map((account) => this.#ratingOf(account, game));
    const teams = event.type === 'MatchEnded' ? event.teams : undefined;
    for (const [seat, { mu, sigma }] of skillsAfter(players, results, teams).entries()) {
      const { account, rating: before, matches, wins, ...skill } = itemAt(players, seat);
      const { place, result } = itemAt(results, seat);
      const [after, won, forfeited] = [pointsOf(mu), result === 'WON', result === 'FORFEITED'];
      // In an aborted match only those who forfeited are rated, so that running out the clock does not avoid a loss.
      if (event.type === 'MatchAborted' && !forfeited) continue;
      const tally = { matches: matches + 1, wins: wins + Number(won) };
      const struck = cheats.includes(account) || (cheats.length > 0 && mu < skill.mu);
      if (!struck) this.changed.set(keyOf({ account, game }), { account, game, mu, sigma, rating: after, ...tally });
      const effect = { before, after, gain: mu - skill.mu, won, struck };
      this.changes.push({ match: id, seat, account, game, position, at, place, forfeited, ...effect });
    }
  }

  #ratingOf(account: string, game: string): RatingRow {
    const key = keyOf({ account, game });
    const first = { account, game, ...NEWCOMER, rating: pointsOf(NEWCOMER.mu), matches: 0, wins: 0 };
    return this.changed.get(key) ?? this.#stored.get(key) ?? first;
  }
}
