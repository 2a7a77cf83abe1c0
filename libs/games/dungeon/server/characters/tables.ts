import type { Sql } from 'rollbook/server';
import type { Death, DeathCause, EnemyType, RunResult, Status } from '../../rules';

export interface CharacterRow {
  id: string;
  /** Of the event that made it. */
  position: number;
  account: string;
  /** The id of a text: the name on its first line, and then the description. */
  profile: string;
  status: Status;
  coins: number;
  xp: number;
  runs_finished: number;
  created_at: number;
  ended_at: number | null;
  ended_position: number | null;
  death: Death | null;
  death_cause: DeathCause | null;
  death_enemy: EnemyType | null;
  death_room: number | null;
}

/** All from `result` on is null while the run lasts. */
export interface RunRow {
  character: string;
  number: number;
  position: number;
  difficulty: number;
  started_at: number;
  result: RunResult | null;
  ended_at: number | null;
  rooms_visited: number | null;
  enemies_defeated: number | null;
  coins_won: number | null;
  xp_won: number | null;
}

export type CharacterTables = { characters: CharacterRow; runs: RunRow };

export const characterTables = (db: Sql) => db.withTables<CharacterTables>();

export const CHARACTER_TABLES = `
  create table characters (
    id text collate "C" primary key,
    position bigint not null unique,
    account text collate "C" not null,
    profile text collate "C" not null,
    status text collate "C" not null,
    coins bigint not null,
    xp bigint not null,
    runs_finished integer not null,
    created_at bigint not null,
    ended_at bigint,
    ended_position bigint,
    death jsonb,
    death_cause text collate "C",
    death_enemy text collate "C",
    death_room integer
  ) with (fillfactor = 80);
  create index characters_by_account on characters (account, position);
  create index characters_by_fame on characters ((-xp), position);
  create index characters_by_death on characters ((-ended_position), position) where status = 'DEAD';

  create table runs (
    character text collate "C" not null,
    number integer not null,
    position bigint not null unique,
    difficulty integer not null,
    started_at bigint not null,
    result text collate "C",
    ended_at bigint,
    rooms_visited integer,
    enemies_defeated integer,
    coins_won bigint,
    xp_won bigint,
    primary key (character, number)
  );`;
