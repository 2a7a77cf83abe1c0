import { Injectable } from '@nestjs/common';
import { Features, PagedRows } from '@rollbook/api';
import { EventStore, streamName, type Pace } from '@rollbook/event-store';
import { sql } from 'kysely';
import { accountKind } from '../account';
import { accountsProjection } from '../accounts.projection';
import { selectProfiles } from '../profiles';
import { accountTables } from '../tables';

/** The events of a stream that is all about one account, for its export. */
export function historyOf(stream: string): PagedRows {
  const at = sql`(date_part('epoch', at) * 1000)::bigint`;
  return new PagedRows(sql`select version, ${at} as at, type, data from events where stream = ${stream}`, 'version');
}

export async function exportAccount(store: EventStore, account: string) {
  const db = await store.read(accountsProjection);
  const texts = accountTables(db).selectFrom('texts').select(['id', 'text']).where('author', '=', account);
  return {
    exportedAt: store.clock.now(),
    account: await selectProfiles(db).where('accounts.id', '=', account).executeTakeFirst(),
    history: historyOf(streamName(accountKind.category, account)),
    texts: new PagedRows(texts, 'id'),
  };
}

/** Gathers what every feature holds about an account. */
@Injectable()
export class Exports {
  constructor(
    private readonly store: EventStore,
    private readonly features: Features,
  ) {}

  /** One JSON object, piece by piece. */
  async *write(account: string, pace: Pace): AsyncGenerator<string> {
    let before = '{';
    for (const { exportAccount } of this.features.all) {
      if (!exportAccount) continue;
      for (const [key, value] of Object.entries(await pace.read(() => exportAccount(this.store, account)))) {
        yield `${before}\n${JSON.stringify(key)}: `;
        before = ',';
        if (value instanceof PagedRows) yield* this.#list(value, pace);
        else yield JSON.stringify(value ?? null);
      }
    }
    yield '\n}\n';
  }

  async *#list(rows: PagedRows, pace: Pace): AsyncGenerator<string> {
    let before = '';
    yield '[';
    for await (const page of rows.pages(this.store.sql, pace)) {
      yield before + page.map((row) => `\n  ${JSON.stringify(row)}`).join(',');
      before = ',';
    }
    yield ']';
  }
}
