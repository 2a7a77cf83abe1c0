import { rowsOf, type Projection } from '@rollbook/event-store';
import { sql } from 'kysely';
import { timerChanges, type TimerRule } from './timer';

/** Every pending timer, in one table. BullMQ's jobs only wake a node for its rows, so a lost job loses nothing. */
export function timersProjection(rules: readonly TimerRule[]): Projection {
  return {
    name: 'timers',
    version: rules.map(({ kind, version = 1 }) => `${kind} ${version}`).join(', '),
    tables: `
      create table timers (
        kind text collate "C" not null,
        subject text collate "C" not null,
        due_at bigint not null,
        token bigint not null,
        primary key (kind, subject)
      );
      create index timers_by_time on timers (due_at);`,

    async apply(db, events) {
      const changes = timerChanges(rules, events).map(({ dueAt, ...timer }) => ({ due_at: dueAt, ...timer }));
      if (changes.length === 0) return;
      await sql`
        with changes as (select * from ${rowsOf('timers', changes)}),
        cleared as (
          delete from timers t using changes c where c.due_at is null and (t.kind, t.subject) = (c.kind, c.subject)
        )
        insert into timers select * from changes where due_at is not null
        on conflict (kind, subject) do update set due_at = excluded.due_at, token = excluded.token`.execute(db);
    },
  };
}
