import type { Migrations } from '@rollbook/event-store';

export const timerMigrations: Migrations = {
  'timers/0001': `
    create table timer_failures (
      kind text collate "C" not null,
      subject text collate "C" not null,
      due_at bigint not null,
      attempts integer not null,
      error text not null,
      retry_at bigint not null,
      primary key (kind, subject)
    );

    create table heartbeat (
      only_row boolean primary key default true check (only_row),
      at bigint
    );
    insert into heartbeat default values;

    create table outages (
      ended_at bigint primary key,
      began_at bigint not null
    );
  `,
};
