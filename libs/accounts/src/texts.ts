import { Injectable } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import { EventStore, newId, type Unit } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import type { OpenAccount } from './account';
import { accountTables, newRow } from './tables';

/** Takes the opened account, so that a command fails its version check if the author is erased while it runs. */
export function idOfAuthor(author: OpenAccount): string {
  if (author.state?.erasure) throw new ApiError('UNAUTHENTICATED', 'This account has been erased.');
  return author.id;
}

/** What people typed. Events can never be erased, so they hold only the ids of these rows, which can. */
@Injectable()
export class Texts {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });

  constructor(private readonly store: EventStore) {}

  /** Stores it with the command, and returns the id for an event to name. */
  write(unit: Unit, author: OpenAccount, text: string): string {
    const id = newId();
    unit.changeRows(newRow('texts', { id, author: idOfAuthor(author), text }));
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
