import { sql, type RawBuilder } from 'kysely';

/**
 * Rows as a table to select from, typed as those of an existing table. They travel as one parameter,
 * so a page of any size is one statement: `insert into t select * from ${rowsOf('t', rows)}`.
 */
export function rowsOf(table: string, rows: Iterable<object>): RawBuilder<unknown> {
  return sql`jsonb_populate_recordset(null::${sql.id(table)}, ${JSON.stringify([...rows])}::jsonb)`;
}
