import type { Sql } from '@rollbook/event-store';

export type RatingTables = {
  /** Those in play. A row leaves with the end of its match. `struck` lists those who were struck out meanwhile. */
  rated_matches: { id: string; game: string; accounts: string[]; struck: string[] };
  ratings: { account: string; game: string; mu: number; sigma: number; rating: number; matches: number; wins: number };
  rating_changes: {
    match: string;
    seat: number;
    account: string;
    game: string;
    position: number;
    at: number;
    place: number;
    forfeited: boolean;
    before: number;
    after: number;
    /** What a strike takes back: the change of `mu`, and the win. */
    gain: number;
    won: boolean;
    struck: boolean;
  };
};

export type RatingRow = RatingTables['ratings'];
export type ChangeRow = RatingTables['rating_changes'];

export const ratingTables = (db: Sql) => db.withTables<RatingTables>();

export const RATING_TABLES = `
  create table rated_matches (
    id text collate "C" primary key,
    game text collate "C" not null,
    accounts jsonb not null,
    struck jsonb not null
  );

  create table ratings (
    account text collate "C" not null,
    game text collate "C" not null,
    mu double precision not null,
    sigma double precision not null,
    rating integer not null,
    matches integer not null,
    wins integer not null,
    primary key (account, game)
  );
  create index ratings_by_rank on ratings (game, rating, account);

  create table rating_changes (
    match text collate "C" not null,
    seat integer not null,
    account text collate "C" not null,
    game text collate "C" not null,
    position bigint not null,
    at bigint not null,
    place integer not null,
    forfeited boolean not null,
    before integer not null,
    after integer not null,
    gain double precision not null,
    won boolean not null,
    struck boolean not null,
    primary key (match, seat)
  );
  create index rating_changes_by_account on rating_changes (account, position);`;
