import type { Migrations } from '@rollbook/event-store';
import { buildMigrations } from './builds/tables';

export const matchMigrations: Migrations = {
  ...buildMigrations,
  'matches/0001': `
    create table match_secrets (
      commitment text collate "C" primary key,
      secret text not null
    );

    create table daily_secrets (
      game text collate "C" not null,
      day text collate "C" not null,
      commitment text collate "C" not null,
      primary key (game, day)
    );
  `,
};
