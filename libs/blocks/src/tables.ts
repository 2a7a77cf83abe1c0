import type { Migrations, Sql } from '@rollbook/event-store';

/** Who blocks whom is kept in rows, and not in events, so that it can be erased. */
export const blockMigrations: Migrations = {
  'blocks/0001': `
    create table blocks (
      id text collate "C" primary key,
      account text collate "C" not null,
      blocked text collate "C" not null,
      at bigint not null,
      unique (account, blocked)
    );
    create index blocks_by_blocked on blocks (blocked);`,
};

export type Block = { id: string; account: string; blocked: string; at: number };

export const blockTables = (db: Sql) => db.withTables<{ blocks: Block }>();
