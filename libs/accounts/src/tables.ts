import type { Migrations, Sql } from '@rollbook/event-store';

export const accountMigrations: Migrations = {
  'accounts/0001': `
    create table texts (
      id text collate "C" primary key,
      author text collate "C" not null,
      text text not null
    );
    create index texts_by_author on texts (author);

    create table claims (
      id text collate "C" primary key,
      kind text collate "C" not null,
      key text collate "C" not null,
      unique (kind, key)
    );

    create table passwords (
      id text collate "C" primary key,
      hash text not null
    );

    create table tokens (
      hash text collate "C" primary key,
      id text collate "C" not null unique,
      account text collate "C" not null
    );
  `,
};

export type AccountTables = {
  texts: { id: string; author: string; text: string };
  claims: { id: string; kind: string; key: string };
  passwords: { id: string; hash: string };
  tokens: { hash: string; id: string; account: string };
  accounts: {
    id: string;
    position: number;
    registered_at: number;
    name_text: string;
    name_claim: string;
    email_text: string;
    email_claim: string;
    admin: boolean;
  };
};

export const accountTables = (db: Sql) => db.withTables<AccountTables>();
