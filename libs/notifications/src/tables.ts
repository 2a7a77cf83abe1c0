import type { Migrations, Sql } from '@rollbook/event-store';
import { sql } from 'kysely';

export const notificationMigrations: Migrations = {
  'notifications/0001': `
    create table notifications (
      account text collate "C" not null,
      position bigint not null,
      kind text collate "C" not null,
      subject text collate "C" not null,
      game text collate "C",
      sender text collate "C",
      detail text,
      path text,
      at bigint,
      warn_at bigint,
      seen_at bigint,
      mail_at bigint,
      store_id text collate "C",
      primary key (account, subject, kind)
    );
    create index notifications_to_see on notifications (account) where seen_at is null or warn_at is not null;
    create index notifications_to_mail on notifications (mail_at) where mail_at is not null;
    create index notifications_by_sender on notifications (sender) where sender is not null;

    create table mail_choices (
      account text collate "C" primary key,
      wanted boolean not null,
      token text collate "C" not null unique
    );`,
};

export type Kind =
  'YOUR_TURN' | 'TIME_LOW' | 'INVITATION' | 'REMATCH' | 'MATCH_STARTED' | 'MATCH_ENDED' | 'TOURNAMENT_STARTED' | 'GAME';

/** It holds ids and no names, so the sentence is made when it is read. */
export type NotificationRow = {
  account: string;
  /** Of the event that caused it. */
  position: number;
  /** Never TIME_LOW, which is how a turn's row reads from `warn_at` on. */
  kind: Kind;
  /** The id of its match, lobby or tournament, or of a game's notice. */
  subject: string;
  game: string | null;
  sender: string | null;
  /** A turn's number, a match's result, or a game's sentence. */
  detail: string | null;
  /** Where a game's notice leads. */
  path: string | null;
  /** Null for a turn that its player began, which shows only once its time is nearly up. */
  at: number | null;
  warn_at: number | null;
  seen_at: number | null;
  /** When to look next whether it must be mailed. Null if it never will be. */
  mail_at: number | null;
  /** The store in which it was made. A restored store has another id, and mails nothing that the first may have sent. */
  store_id: string | null;
};

type Tables = {
  notifications: NotificationRow;
  mail_choices: { account: string; wanted: boolean; token: string };
};

export const notificationTables = (db: Sql) => db.withTables<Tables>();

// These are parts of queries on the table `notifications`.

export const shownAt = (now: number) => sql<number>`(case when warn_at <= ${now} then warn_at else at end)`;

/** Blocking a player also hides what it has sent. */
export const isShown = (now: number) => sql<boolean>`(${shownAt(now)} is not null and not exists (
  select from blocks where (blocks.account, blocked) = (notifications.account, sender)))`;

/** Written so that the index notifications_to_see serves it. */
export const isUnseen = (now: number) =>
  sql<boolean>`((seen_at is null or warn_at is not null and warn_at <= ${now} and seen_at < warn_at) and ${isShown(now)})`;

export async function eraseNotifications(db: Sql, account: string): Promise<void> {
  await sql`
    with choice as (delete from mail_choices where account = ${account})
    delete from notifications where account = ${account} or sender = ${account}`.execute(db);
}
