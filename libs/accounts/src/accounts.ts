import { Injectable } from '@nestjs/common';
import { EventStore, idIn, Streams } from '@rollbook/event-store';
import { sql } from 'kysely';
import { accountKind, type Account, type AccountEvent } from './account';

@Injectable()
export class Accounts extends Streams<Account, AccountEvent> {
  constructor(store: EventStore) {
    super(store, accountKind);
  }

  async oldestFirst(ids: readonly string[]): Promise<string[]> {
    const streams = ids.map((id) => this.nameOf(id));
    const firsts = await this.store.log.select(sql`stream = any(${streams}) and version = 1`);
    return firsts
      .sort((one, other) => one.position - other.position)
      .flatMap(({ stream }) => idIn(this.kind.category, stream) ?? []);
  }
}
