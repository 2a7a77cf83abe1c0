import { tableEventSchema, type AbortReason, type MatchStatus, type Outcome, type Terms } from 'rollbook/engine';
import { eventIn, idIn, rowsOf, type Projection, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { matchUpgradedSchema } from './builds/build-changes';
import { BUILD_CHANGES } from './builds/builds';
import { matchIdOf } from './match-kind';

export type MatchTables = {
  matches: {
    id: string;
    position: number;
    game: string;
    /** Null for a match from before builds that has not been moved. */
    build: string | null;
    began_on: string | null;
    status: MatchStatus;
    private: boolean;
    daily: string | null;
    terms: Terms;
    started_at: number;
    ended_at: number | null;
    outcome: Outcome | null;
    abort_reason: AbortReason | null;
    forfeited: number[];
    /** The seats whose players are waited for, as bits. */
    awaited: number;
  };
  match_seats: { match: string; seat: number; account: string; position: number };
};

export const matchTables = (db: Sql) => db.withTables<MatchTables>();

type Progress = Pick<
  MatchTables['matches'],
  'id' | 'status' | 'ended_at' | 'outcome' | 'abort_reason' | 'forfeited' | 'awaited'
>;

export const matchesProjection: Projection = {
  name: 'matches',
  version: 3,
  types: ['MatchStarted', 'MatchUpgraded', 'TurnBegan', 'WaitingChanged', 'MatchPaused', 'MatchEnded', 'MatchAborted'],
  tables: `
    create table matches (
      id text collate "C" primary key,
      position bigint not null unique,
      game text collate "C" not null,
      build text collate "C",
      began_on text collate "C",
      status text collate "C" not null,
      private boolean not null,
      daily text collate "C",
      terms jsonb not null,
      started_at bigint not null,
      ended_at bigint,
      outcome jsonb,
      abort_reason text collate "C",
      forfeited jsonb not null default '[]',
      awaited integer not null
    ) with (fillfactor = 80);
    create index matches_by_status on matches (status, position);
    create index matches_by_game on matches (game, position);
    create index matches_by_tournament on matches ((terms ->> 'tournament'), position)
      where terms ->> 'tournament' is not null;
    create index matches_by_build on matches (build);
    create index matches_by_first_build on matches (began_on) where began_on is distinct from build;

    create table match_seats (
      match text collate "C" not null,
      seat integer not null,
      account text collate "C" not null,
      position bigint not null,
      primary key (account, position)
    );`,

  async apply(db, events) {
    const started: MatchTables['matches'][] = [];
    const progress = new Map<string, Progress>();
    const moves = new Map<string, { id: string; build: string }>();
    for (const stored of events) {
      const moved = idIn(BUILD_CHANGES, stored.stream);
      if (moved !== null) {
        moves.set(moved, { id: moved, build: eventIn(stored, matchUpgradedSchema).build });
        continue;
      }
      const id = matchIdOf(stored) ?? '';
      const event = eventIn(stored, tableEventSchema);
      const active = {
        id,
        status: 'ACTIVE' as const,
        ended_at: null,
        outcome: null,
        abort_reason: null,
        forfeited: [],
        awaited: 0,
      };
      if (event.type === 'MatchStarted') {
        const { type, ...terms } = event;
        const { game, daily, build = null } = terms;
        started.push({
          ...active,
          position: stored.position,
          started_at: stored.at,
          game,
          build,
          began_on: build,
          daily,
          private: terms.private,
          terms,
        });
      } else if (event.type === 'MatchEnded') {
        const { type, forfeited, lobby, tournament, noShows, ...outcome } = event;
        progress.set(id, {
          ...active,
          status: 'FINISHED',
          ended_at: stored.at,
          outcome,
          forfeited,
        });
      } else if (event.type === 'MatchAborted') {
        const { reason, forfeited } = event;
        progress.set(id, { ...active, status: 'ABORTED', ended_at: stored.at, abort_reason: reason, forfeited });
      } else if (event.type === 'MatchPaused') {
        progress.set(id, active);
      } else if ('toAct' in event) {
        const people = event.toAct.filter((seat) => !event.bots.includes(seat));
        progress.set(id, { ...active, awaited: people.reduce((bits, seat) => bits | (1 << seat), 0) });
      }
    }
    if (started.length > 0) await insertMatches(db, started);
    if (moves.size > 0) {
      await sql`update matches m set build = p.build from ${rowsOf('matches', moves.values())} p
        where m.id = p.id and m.id = any(${[...moves.keys()]})`.execute(db);
    }
    if (progress.size === 0) return;
    await sql`
      update matches m set (status, ended_at, outcome, abort_reason, forfeited, awaited) =
        (p.status, p.ended_at, p.outcome, p.abort_reason, p.forfeited, p.awaited)
      from ${rowsOf('matches', progress.values())} p where m.id = p.id and m.id = any(${[...progress.keys()]})`.execute(
      db,
    );
  },
};

async function insertMatches(db: Sql, matches: readonly MatchTables['matches'][]): Promise<void> {
  const seats = matches.flatMap(({ id, position, terms }) =>
    terms.seats.flatMap(({ account }, seat) => (account === null ? [] : { match: id, seat, account, position })),
  );
  await sql`
    with seated as (insert into match_seats select * from ${rowsOf('match_seats', seats)})
    insert into matches select * from ${rowsOf('matches', matches)}`.execute(db);
}
