import { Injectable } from '@nestjs/common';
import { found } from '@rollbook/api';
import { couldBeId, EventStore, type Sql } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { accountsProjection } from './accounts.projection';
import type { Profile } from './profile';
import { accountTables } from './tables';

export function selectProfiles(db: Sql) {
  return accountTables(db)
    .selectFrom('accounts')
    .leftJoin('texts as name', 'name.id', 'accounts.name_text')
    .leftJoin('texts as email', 'email.id', 'accounts.email_text')
    .select([
      'accounts.id',
      'accounts.registered_at as registeredAt',
      'email.text as email',
      sql<string>`coalesce(name.text, 'Erased player')`.as('name'),
      sql<Profile['role']>`case when admin then 'ADMIN' else 'PLAYER' end`.as('role'),
    ]);
}

/** Finds accounts by id. Look-ups of the same moment share one query, and nothing is kept after it. */
@Injectable()
export class Profiles {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });

  constructor(private readonly store: EventStore) {}

  async find(id: string | null): Promise<Profile | null> {
    return id !== null && couldBeId(id) ? this.#loader.load(id) : null;
  }

  async get(id: string): Promise<Profile> {
    return found(await this.find(id), 'account');
  }

  async #readAll(ids: readonly string[]): Promise<(Profile | null)[]> {
    const rows = await selectProfiles(await this.store.read(accountsProjection))
      .where('accounts.id', '=', sql<string>`any(${[...new Set(ids)]})`)
      .execute();
    const profiles = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => profiles.get(id) ?? null);
  }
}
