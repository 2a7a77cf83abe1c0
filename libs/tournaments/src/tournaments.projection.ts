import { eventIn, idIn, rowsOf, type Projection, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { tournamentEventSchema, type Result } from './rules/events';
import type { Status } from './rules/tournament';
import { tournamentKind } from './tournaments';

export type TournamentTables = {
  tournaments: { id: string; position: number; game: string; host: string; status: Status; starts_at: number };
  tournament_results: {
    tournament: string;
    account: string;
    position: number;
    match: string | null;
    round: number | null;
    result: Result;
    points: number;
    others: string[];
  };
};

export const tournamentTables = (db: Sql) => db.withTables<TournamentTables>();

export const tournamentsProjection: Projection = {
  name: 'tournaments',
  version: 1,
  types: ['TournamentOpened', 'TournamentStarted', 'TournamentScored', 'TournamentEnded'],
  tables: `
    create table tournaments (
      id text collate "C" primary key,
      position bigint not null,
      game text collate "C" not null,
      host text collate "C" not null,
      status text collate "C" not null,
      starts_at bigint not null
    );
    create index tournaments_by_start on tournaments (starts_at, position);
    create index tournaments_by_status on tournaments (status, starts_at, position);
    create index tournaments_by_host on tournaments (host);

    create table tournament_results (
      tournament text collate "C" not null,
      account text collate "C" not null,
      position bigint not null,
      match text collate "C",
      round integer,
      result text collate "C" not null,
      points double precision not null,
      others jsonb not null,
      primary key (account, tournament, position)
    );`,

  async apply(db, events) {
    const opened: TournamentTables['tournaments'][] = [];
    const changed = new Map<string, { id: string; status: Status }>();
    const results: TournamentTables['tournament_results'][] = [];
    for (const stored of events) {
      const id = idIn(tournamentKind.category, stored.stream) ?? '';
      const event = eventIn(stored, tournamentEventSchema);
      const { position } = stored;
      if (event.type === 'TournamentOpened') {
        const { game, startsAt } = event.settings;
        opened.push({ id, position, game, host: event.host, status: 'WAITING', starts_at: startsAt });
      } else if (event.type === 'TournamentScored') {
        const { match, round, seats } = event;
        for (const seat of seats) {
          const others = seats.filter((other) => other !== seat).map(({ account }) => account);
          results.push({ tournament: id, position, match, round, others, ...seat });
        }
      } else changed.set(id, { id, status: event.type === 'TournamentEnded' ? event.status : 'RUNNING' });
    }

    if (opened.length > 0)
      await sql`insert into tournaments select * from ${rowsOf('tournaments', opened)}`.execute(db);
    if (changed.size > 0) {
      await sql`update tournaments t set status = c.status
        from ${rowsOf('tournaments', changed.values())} c where t.id = c.id`.execute(db);
    }
    if (results.length > 0) {
      await sql`insert into tournament_results select * from ${rowsOf('tournament_results', results)}`.execute(db);
    }
  },
};
