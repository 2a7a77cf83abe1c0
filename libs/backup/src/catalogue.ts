import type { Sql } from '@rollbook/event-store';
import { sql } from 'kysely';

export interface Column {
  readonly name: string;
  /** As SQL spells it. */
  readonly type: string;
  /** The sequence that numbers it, if any. */
  readonly sequence: string | null;
}

export interface TableSchema {
  readonly name: string;
  /** Without generated ones. */
  readonly columns: readonly Column[];
  /** The columns of its primary key. */
  readonly key: readonly string[];
  /** The tables that its foreign keys point to. */
  readonly parents: readonly string[];
}

/** The tables of the store's schema, each after those that it refers to. Those of extensions are left out. */
export async function tablesIn(db: Sql): Promise<TableSchema[]> {
  const { rows } = await sql<TableSchema>`
    select t.relname::text as name,
      array(
        select json_build_object(
          'name', attname, 'type', format_type(atttypid, atttypmod),
          'sequence', (
            select d.objid::regclass::text from pg_depend d join pg_class s on s.oid = d.objid and s.relkind = 'S'
            where d.classid = 'pg_class'::regclass and d.refobjid = t.oid and d.refobjsubid = attnum limit 1))
        from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum
      ) as columns,
      array(
        select attname::text from pg_constraint c join pg_attribute on attrelid = t.oid and attnum = any(conkey)
        where conrelid = t.oid and contype = 'p' order by array_position(conkey, attnum)
      ) as key,
      array(
        select p.relname::text from pg_constraint join pg_class p on p.oid = confrelid
        where conrelid = t.oid and contype = 'f'
      ) as parents
    from pg_class t join pg_namespace n on n.oid = t.relnamespace
    where n.nspname = current_schema() and t.relkind in ('r', 'p') and not t.relispartition
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = t.oid and deptype = 'e')
    order by t.relname`.execute(db);
  return parentsFirst(rows);
}

/** A table's primary and unique keys that can be dropped and made again: nothing refers to them, and they have no options. */
export async function looseKeysOf(db: Sql, table: string): Promise<{ name: string; definition: string }[]> {
  const { rows } = await sql<{ name: string; definition: string }>`
    select conname::text as name, pg_get_constraintdef(c.oid) as definition
    from pg_constraint c join pg_class i on i.oid = conindid
    where conrelid = quote_ident(${table})::regclass and contype in ('p', 'u') and i.reloptions is null
      and not exists (select from pg_depend where refobjid in (c.oid, i.oid) and deptype = 'n')
    order by c.oid`.execute(db);
  return rows;
}

function parentsFirst(tables: readonly TableSchema[]): TableSchema[] {
  const unseen = new Map(tables.map((table) => [table.name, table]));
  const visit = (name: string): TableSchema[] => {
    const table = unseen.get(name);
    unseen.delete(name);
    return table ? [...table.parents.flatMap(visit), table] : [];
  };
  return tables.flatMap(({ name }) => visit(name));
}

/** By name. A database that holds no store has none. */
export async function appliedMigrations(db: Sql): Promise<string[]> {
  const { rows: found } = await sql`
    select from pg_tables where schemaname = current_schema() and tablename = 'migrations_lock'`.execute(db);
  if (found.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  return rows.map(({ name }) => name).sort();
}
