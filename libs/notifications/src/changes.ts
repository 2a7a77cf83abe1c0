import { rowsOf, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import type { Kind, NotificationRow } from './tables';

/** Besides its turns, of which it has one for each match at most. */
export const KEPT_FOR_AN_ACCOUNT = 100;
export const MAIL_AFTER_MS = 3 * 60_000;

type Key = Pick<NotificationRow, 'account' | 'kind' | 'subject'>;
type Draft = Key & Pick<NotificationRow, 'position' | 'at'> & Partial<NotificationRow>;

/** What is to change for one account and one subject. */
interface Entry {
  readonly account: string;
  readonly subject: string;
  readonly added: Map<Kind, Draft>;
  readonly removed: Set<Kind>;
  seenAt: number | null;
}

/** Sums up what a page of events does to the inboxes. A turn that begins and ends within the page is never stored. */
export class Changes {
  readonly #entries = new Map<string, Entry>();

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  /** One that the account has already stays as it is, apart from its `warn_at`. */
  add(draft: Draft): void {
    const { added } = this.#entryOf(draft);
    const held = added.get(draft.kind);
    if (held) held.warn_at = draft.warn_at;
    else added.set(draft.kind, draft);
  }

  /** Adds one that is mailed if it stays unseen. */
  tell(draft: Draft & { at: number }): void {
    this.add({ mail_at: draft.at + MAIL_AFTER_MS, ...draft });
  }

  remove(key: Key): void {
    const { added, removed } = this.#entryOf(key);
    added.delete(key.kind);
    removed.add(key.kind);
  }

  /** The account has acted there, and so knows all that it was told of the subject so far. */
  see(about: Omit<Key, 'kind'>, at: number): void {
    const entry = this.#entryOf(about);
    entry.seenAt = at;
    for (const draft of entry.added.values()) draft.seen_at = at;
  }

  async write(db: Sql, { mails }: { mails: boolean }): Promise<void> {
    const entries = [...this.#entries.values()];
    const removed = entries.flatMap(({ account, subject, removed }) =>
      [...removed].map((kind) => ({ account, kind, subject })),
    );
    const seen = entries.flatMap(({ account, subject, seenAt }) =>
      seenAt === null ? [] : { account, subject, seen_at: seenAt },
    );
    const added = entries.flatMap(({ added }) => [...added.values()]);
    if (removed.length > 0) await remove(db, removed);
    if (seen.length > 0) await see(db, seen);
    if (added.length > 0) await add(db, added, mails);
    const grown = new Set(added.filter(({ kind }) => kind !== 'YOUR_TURN').map(({ account }) => account));
    if (grown.size > 0) await dropOldest(db, [...grown]);
  }

  #entryOf({ account, subject }: Omit<Key, 'kind'>): Entry {
    const key = `${account}/${subject}`;
    let entry = this.#entries.get(key);
    if (!entry)
      this.#entries.set(key, (entry = { account, subject, added: new Map(), removed: new Set(), seenAt: null }));
    return entry;
  }
}

function remove(db: Sql, keys: readonly Key[]) {
  return sql`
    delete from notifications n using ${rowsOf('notifications', keys)} gone
    where (n.account, n.subject, n.kind) = (gone.account, gone.subject, gone.kind)`.execute(db);
}

function see(db: Sql, seen: readonly object[]) {
  return sql`
    update notifications n set seen_at = seen.seen_at from ${rowsOf('notifications', seen)} seen
    where (n.account, n.subject) = (seen.account, seen.subject)
      and (n.seen_at is null or n.seen_at < n.warn_at and n.warn_at <= seen.seen_at)`.execute(db);
}

/** The matches of an erased player go on, so those who are barred for good are left out. */
function add(db: Sql, drafts: readonly Draft[], mails: boolean) {
  return sql`
    insert into notifications
    select account, position, kind, subject, game, sender, detail, path, at, warn_at, seen_at,
      case when ${mails} then mail_at end, (select store_id::text from head)
    from ${rowsOf('notifications', drafts)} draft
    where not exists (select from bans where bans.account in (draft.account, draft.sender) and until is null)
    on conflict (account, subject, kind) do update set warn_at = excluded.warn_at`.execute(db);
}

function dropOldest(db: Sql, accounts: readonly string[]) {
  return sql`
    delete from notifications n using unnest(${accounts}::text[]) owner, lateral (
      select subject, kind from notifications where account = owner and kind <> 'YOUR_TURN'
      order by position desc offset ${KEPT_FOR_AN_ACCOUNT}
    ) old where (n.account, n.subject, n.kind) = (owner, old.subject, old.kind)`.execute(db);
}
