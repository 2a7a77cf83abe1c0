import { isSound, tableEventSchema } from 'rollbook/engine';
import { eventIn, rowsOf, type EventStore, type Projection, type Sql, type StoredEvent } from '@rollbook/event-store';
import { dayOf, matchIdOf, soloStartIn, splitAtStrikes } from '@rollbook/matches';
import { sql } from 'kysely';
import { tryClosedSchema } from './close-try';

/** A game's board for one day's challenge, or with ALL_TIME for all its other ranked matches. */
export interface Board {
  readonly game: string;
  readonly day: string;
}

export const ALL_TIME = '';

type ScoreTables = {
  score_tries: Board & { match: string; account: string; struck: boolean };
  high_scores: Board & { account: string; match: string; score: number; position: number; achieved_at: number };
};

export const scoresProjection: Projection = {
  name: 'scores',
  version: 3,
  types: ['SoloMatchBegan', 'MatchEnded', 'DailyTryClosed', 'ResultsStruck'],
  tables: `
    create table score_tries (
      match text collate "C" primary key,
      game text collate "C" not null,
      day text collate "C" not null,
      account text collate "C" not null,
      struck boolean not null
    );
    create index score_tries_of_a_day on score_tries (account, game, day) where day <> '';

    create table high_scores (
      game text collate "C" not null,
      day text collate "C" not null,
      account text collate "C" not null,
      match text collate "C" not null,
      score float8 not null,
      position bigint not null,
      achieved_at bigint not null,
      primary key (game, day, account)
    );
    create index high_scores_in_order on high_scores (game, day, (-score), position);
    create index high_scores_by_account on high_scores (account);`,

  async apply(db, page) {
    for (const { events, struck } of splitAtStrikes(page)) {
      const tries = events.flatMap(tryIn);
      const results = events.flatMap(resultIn);
      if (tries.length > 0)
        await sql`insert into score_tries select * from ${rowsOf('score_tries', tries)}`.execute(db);
      if (results.length > 0) await enter(db, results);
      if (struck !== null) await strikeOut(db, struck);
    }
  },
};

/** Removes an account's scores. Its daily tries in progress will not score either. */
async function strikeOut(db: Sql, account: string): Promise<void> {
  await sql`
    with tries as (update score_tries set struck = true where account = ${account})
    delete from high_scores where account = ${account}`.execute(db);
}

function tryIn(stored: StoredEvent): ScoreTables['score_tries'][] {
  if (stored.type !== 'SoloMatchBegan') return [];
  const { match, game, daily, account, ranked } = soloStartIn(stored);
  return ranked ? [{ match, game, day: daily ?? ALL_TIME, account, struck: false }] : [];
}

/** `day` is the one on which the score was reached. */
type Result = Omit<ScoreTables['high_scores'], 'game' | 'account'>;

function resultIn(stored: StoredEvent): Result[] {
  if (stored.type === 'DailyTryClosed') {
    const { match, score, dayEndedAt } = eventIn(stored, tryClosedSchema);
    const { position } = stored;
    return score === null ? [] : [{ match, day: dayOf(dayEndedAt - 1), score, position, achieved_at: dayEndedAt }];
  }
  if (stored.type !== 'MatchEnded') return [];
  const event = eventIn(stored, tableEventSchema);
  const score = event.type === 'MatchEnded' && event.lobby === null && isSound(event, 1) ? event.scores[0] : undefined;
  const { position, at } = stored;
  return score === undefined
    ? []
    : [{ match: matchIdOf(stored) ?? '', day: dayOf(at), score, position, achieved_at: at }];
}

/** A challenge's secret is out once its day is over, so a score that is reached later does not count. */
async function enter(db: Sql, results: readonly Result[]): Promise<void> {
  await sql`
    insert into high_scores as best
    select distinct on (t.game, t.day, t.account) t.game, t.day, t.account, t.match, r.score, r.position, r.achieved_at
    from ${rowsOf('high_scores', results)} r join score_tries t using (match)
    where not t.struck and t.day in (${ALL_TIME}, r.day)
    order by t.game, t.day, t.account, r.score desc, r.position
    on conflict (game, day, account) do update
      set match = excluded.match, score = excluded.score, position = excluded.position, achieved_at = excluded.achieved_at
      where excluded.score > best.score`.execute(db);
}

export async function exportAccount(store: EventStore, account: string) {
  const highScores = await (
    await store.read(scoresProjection)
  )
    .withTables<ScoreTables>()
    .selectFrom('high_scores')
    .select(['game', 'day', 'match', 'score', 'achieved_at'])
    .where('account', '=', account)
    .execute();
  return { highScores };
}
