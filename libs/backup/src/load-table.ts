import { isTransient, messageOf, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { looseKeysOf, type TableSchema } from './catalogue';
import { BadBackup, BLOCK_ROWS, type BackedUpTable } from './format';
import type { Block } from './reader';

/** Fills a table that a migration has just made. */
export async function loadTable(db: Sql, table: TableSchema, saved: BackedUpTable, blocks: AsyncIterable<Block>) {
  const alter = sql`alter table ${sql.id(table.name)}`;
  // Sorting all rows into an index is quicker than adding them one by one.
  const keys = saved.rows > BLOCK_ROWS ? await looseKeysOf(db, table.name) : [];
  await dropSeededRows(db, table);
  for (const { name } of keys) await sql`${alter} drop constraint ${sql.id(name)}`.execute(db);

  // The next block is read and checked while the database takes the last.
  let inserting: Promise<void> | undefined;
  let firstLine = 0;
  try {
    for await (const block of blocks) {
      firstLine ||= block.line;
      await inserting;
      inserting = insert(db, table, saved, block);
      inserting.catch(() => undefined);
    }
  } finally {
    await inserting;
  }

  for (const { name, definition } of keys) {
    await sql`${alter} add constraint ${sql.id(name)} ${sql.raw(definition)}`
      .execute(db)
      .catch(blame(table, firstLine));
  }
  await settle(db, table);
}

const blame =
  ({ name }: TableSchema, line: number) =>
  (error: unknown) => {
    if (isTransient(error)) throw error;
    throw new BadBackup(line, `the table ${name} refuses the rows from here on: ${messageOf(error)}.`);
  };

/** Deletes rows that a migration inserted. It checks for some first, since the events table refuses any delete. */
async function dropSeededRows(db: Sql, { name }: TableSchema): Promise<void> {
  const { rows } = await sql`select from ${sql.id(name)} limit 1`.execute(db);
  if (rows.length > 0) await sql`delete from ${sql.id(name)}`.execute(db);
}

async function insert(db: Sql, table: TableSchema, saved: BackedUpTable, { rows, line }: Block): Promise<void> {
  const values = saved.columns.map((name, index) => {
    const column = table.columns.find((known) => known.name === name);
    if (!column) throw new BadBackup(1, `the table ${table.name} has a column ${name}, which no migration makes.`);
    return sql`(fields ->> ${sql.lit(index)})::${sql.raw(column.type)}`;
  });
  await sql`
      insert into ${sql.id(table.name)} (${sql.join(saved.columns.map((name) => sql.id(name)))}) overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb) fields`
    .execute(db)
    .catch(blame(table, line));
}

/** Moves the table's sequences past the loaded rows, and analyses it before the read models are built. */
async function settle(db: Sql, { name, columns }: TableSchema): Promise<void> {
  for (const column of columns.filter(({ sequence }) => sequence !== null)) {
    await sql`select setval(${column.sequence}, max(${sql.id(column.name)})) from ${sql.id(name)}`.execute(db);
  }
  await sql`analyze ${sql.id(name)}`.execute(db);
}
