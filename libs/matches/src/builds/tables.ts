import type { Migrations, Sql } from '@rollbook/event-store';

export const buildMigrations: Migrations = {
  'matches/0002': `
    -- Bundles of rules and the files for browsers, each set under the hash of its content.
    create table build_files (
      hash text collate "C" not null,
      name text collate "C" not null,
      part integer not null,
      bytes bytea not null,
      primary key (hash, name, part)
    );

    create table builds (
      game text collate "C" not null,
      hash text collate "C" not null,
      number integer not null,
      open boolean not null,
      assets text collate "C",
      first_seen bigint not null,
      last_current bigint not null,
      primary key (game, hash)
    );

    create table games (
      id text collate "C" primary key,
      current_build text collate "C" not null,
      first_build text collate "C" not null
    );

    create table build_leases (
      node text collate "C" not null,
      game text collate "C" not null,
      hash text collate "C" not null,
      assets text collate "C",
      renewed_at timestamptz not null,
      primary key (node, game)
    );

    create unlogged table build_faults (
      game text collate "C" not null,
      hash text collate "C" not null,
      message text collate "C" not null,
      count bigint not null,
      last_at bigint not null,
      last_match text collate "C" not null,
      primary key (game, hash, message)
    );`,
};

export const TRANSIENT_BUILD_TABLES = ['build_leases', 'build_faults'];

export type BuildTables = {
  build_files: { hash: string; name: string; part: number; bytes: Uint8Array };
  builds: {
    game: string;
    hash: string;
    /** The order in which the store first saw a game's builds. */
    number: number;
    open: boolean;
    /** The hash of the newest files for browsers that came with it. */
    assets: string | null;
    first_seen: number;
    last_current: number;
  };
  games: {
    id: string;
    current_build: string;
    /** That of the matches which were stored before builds existed. */
    first_build: string;
  };
  build_faults: { game: string; hash: string; message: string; count: number; last_at: number; last_match: string };
};

export const buildTables = (db: Sql) => db.withTables<BuildTables>();
