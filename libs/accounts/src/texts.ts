import { Injectable } from '@nestjs/common';
import { EventStore, newId } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { accountTables } from './tables';

/** What people typed. Events can never be erased, so they hold only the ids of these rows, which can. */
@Injectable()
export class Texts {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });

  constructor(private readonly store: EventStore) {}

  /** Write it first; until an event names the id, the row means nothing. */
  async write(author: string, text: string): Promise<string> {
    const id = newId();
    await accountTables(this.store.sql).insertInto('texts').values({ id, author, text }).execute();
    return id;
  }

  /** Null once it has been erased. */
  read(id: string): Promise<string | null> {
    return this.#loader.load(id);
  }

  async #readAll(ids: readonly string[]): Promise<(string | null)[]> {
    const rows = await accountTables(this.store.sql)
      .selectFrom('texts')
      .select(['id', 'text'])
      .where('id', 'in', ids)
      .execute();
    const texts = new Map(rows.map(({ id, text }) => [id, text]));
    return ids.map((id) => texts.get(id) ?? null);
  }
}
