import { Injectable } from '@nestjs/common';
import { found } from '@rollbook/api';
import { couldBeId, EventStore, idIn, type Sql } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { accountKind } from './account';
import { accountsProjection } from './accounts.projection';
import type { Profile } from './profile';
import { accountTables } from './tables';

/** The browser of 0.1.0 made a guest by registering a made-up address in this domain. */
const isGuest = sql<boolean>`not secured and (email_text is null or coalesce(email.text, '') like '%@guest.invalid')`;

export function selectProfiles(db: Sql) {
  return accountTables(db)
    .selectFrom('accounts')
    .leftJoin('texts as name', 'name.id', 'accounts.name_text')
    .leftJoin('texts as email', 'email.id', 'accounts.email_text')
    .select([
      'accounts.id',
      'accounts.registered_at as registeredAt',
      'email.text as email',
      sql<boolean>`email_confirmed and email.text is not null`.as('emailConfirmed'),
      sql<boolean>`(${isGuest})`.as('guest'),
      sql<string>`coalesce(name.text, 'Erased player')`.as('name'),
      sql<Profile['role']>`case when admin then 'ADMIN' else 'PLAYER' end`.as('role'),
    ]);
}

/** Finds accounts by id. Look-ups in the same tick are batched into one query. */
@Injectable()
export class Profiles {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });
  readonly #known = new LRUCache<string, Profile | Promise<Profile | null>>({ max: 50_000 });

  constructor(private readonly store: EventStore) {
    store.tail.on(null, (events) => {
      for (const { stream } of events) {
        const changed = idIn(accountKind.category, stream);
        if (changed !== null) this.#known.delete(changed);
      }
    });
  }

  /** Like `find`, but cached until the account changes, since names are sent with every move. */
  known(id: string | null): Profile | null | Promise<Profile | null> {
    if (id === null) return null;
    const known = this.#known.get(id);
    if (known) return known;
    const finding = this.find(id);
    const settle = (profile?: Profile | null) => {
      if (this.#known.get(id) === finding) this.#known.set(id, profile ?? undefined);
    };
    this.#known.set(id, finding);
    finding.then(settle, () => settle());
    return finding;
  }

  async find(id: string | null): Promise<Profile | null> {
    return id !== null && couldBeId(id) ? this.#loader.load(id) : null;
  }

  async get(id: string): Promise<Profile> {
    return found(await this.find(id), 'account');
  }

  /** A command asks after it has opened the account, so that it commits only if the answer still holds. */
  async isGuest(id: string): Promise<boolean> {
    return (await this.get(id)).guest;
  }

  /** The only address to which mail other than a link may go. */
  async confirmedEmail(id: string): Promise<string | null> {
    const profile = await this.find(id);
    return profile?.emailConfirmed ? profile.email : null;
  }

  async #readAll(ids: readonly string[]): Promise<(Profile | null)[]> {
    const rows = await selectProfiles(await this.store.read(accountsProjection))
      .where('accounts.id', '=', sql<string>`any(${[...new Set(ids)]})`)
      .execute();
    const profiles = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => profiles.get(id) ?? null);
  }
}
