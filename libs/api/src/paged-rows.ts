import type { Pace, Sql } from '@rollbook/event-store';
import { sql, type Expression } from 'kysely';

const PAGE = 500;

/** A list of any length in an account's export, which is read a page at a time. */
export class PagedRows {
  /** `key` names a selected column that is unique, and that an index has in order. The query needs no order or limit. */
  constructor(
    private readonly query: Expression<unknown>,
    private readonly key: string,
  ) {}

  async *pages(db: Sql, pace: Pace): AsyncGenerator<object[]> {
    const key = sql.ref(this.key);
    let onward = sql`true`;
    for (;;) {
      const page = sql<Record<string, unknown>>`
        select * from (${this.query}) listed where ${onward} order by ${key} limit ${PAGE}`;
      const rows = await pace.read(async (count) => {
        const { rows } = await page.execute(db);
        count(rows.length);
        return rows;
      });
      if (rows.length > 0) yield rows;
      if (rows.length < PAGE) return;
      onward = sql`${key} > ${rows.at(-1)?.[this.key]}`;
    }
  }
}
