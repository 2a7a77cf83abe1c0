import { Injectable } from '@nestjs/common';
import type { Maybe } from '@rollbook/api';
import { EventStore, type Sql } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';
import { isShown, isUnseen, notificationTables, shownAt, type Kind } from './tables';

export interface InboxFilter {
  readonly unseen?: Maybe<boolean>;
  readonly position?: number;
  /** A match whose turns are left out, apart from those that would be mailed. */
  readonly lookingAt?: Maybe<string>;
}

export type Notification = Awaited<ReturnType<Inboxes['list']>>[number];

/** An account's notifications as they read at this moment. */
export function selectInbox(db: Sql, account: string, now: number) {
  return notificationTables(db)
    .selectFrom('notifications')
    .select(['account', 'position', 'subject', 'game', 'sender', 'detail', 'path', shownAt(now).as('at')])
    .select(sql<Kind>`case when warn_at <= ${now} then 'TIME_LOW' else kind end`.as('kind'))
    .select(sql<boolean>`not ${isUnseen(now)}`.as('seen'))
    .where('account', '=', account)
    .where(isShown(now));
}

/** False for the turns that a player who looks at their match need not hear of. */
export const mattersWhileLookingAt = (match: RawBuilder<unknown> | string | null) =>
  sql<boolean>`(kind <> 'YOUR_TURN' or mail_at is not null or subject is distinct from ${match})`;

@Injectable()
export class Inboxes {
  constructor(private readonly store: EventStore) {}

  /** Newest first. */
  list(
    account: string,
    filter: InboxFilter,
    limit: number,
    before: readonly [at: number, position: number] | null = null,
  ) {
    const now = this.store.clock.now();
    let query = this.#select(account, filter, now);
    if (before) query = query.where(sql<boolean>`(${shownAt(now)}, position) < (${before[0]}, ${before[1]})`);
    return query.orderBy(shownAt(now), 'desc').orderBy('position', 'desc').limit(limit).execute();
  }

  async countUnseen(account: string, lookingAt: Maybe<string> = null): Promise<number> {
    const unseen = this.#select(account, { unseen: true, lookingAt }, this.store.clock.now());
    const { count } = await unseen
      .clearSelect()
      .select(sql<number>`count(*)`.as('count'))
      .executeTakeFirstOrThrow();
    return count;
  }

  /** With null for `positions`, all of them. */
  async markSeen(account: string, positions: readonly number[] | null): Promise<void> {
    const now = this.store.clock.now();
    await sql`
      update notifications set seen_at = ${now}
      where account = ${account} and ${isUnseen(now)} ${positions ? sql`and position = any(${positions})` : sql``}
    `.execute(this.store.sql);
  }

  #select(account: string, { unseen, position, lookingAt }: InboxFilter, now: number) {
    let query = selectInbox(this.store.sql, account, now);
    if (unseen != null) query = query.where(unseen ? isUnseen(now) : sql<boolean>`not ${isUnseen(now)}`);
    if (position !== undefined) query = query.where('position', '=', position);
    return lookingAt == null ? query : query.where(mattersWhileLookingAt(lookingAt));
  }
}
