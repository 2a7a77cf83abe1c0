import type { Migrations } from '@rollbook/event-store';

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

  // Rows used to be written before their command, so those that no event names are left over from one that failed.
  'accounts/0002': `
    alter table claims
      add account text collate "C",
      add text text collate "C",
      add skeleton text collate "C",
      add folded_skeleton text collate "C",
      add unchecked boolean not null default true;
    alter table passwords add author text collate "C";
    alter table tokens add expires_at bigint;

    do $$ begin
      -- A new database gets its log after this migration.
      if to_regclass('events') is null then return; end if;

      create temporary table naming as
      select substr(stream, strpos(stream, '-') + 1) as subject, version, type::text, data from events
      where type in (
        'AccountRegistered', 'NameChanged', 'EmailChanged', 'PasswordChanged', 'TokenIssued', 'TokensEnded',
        'AccountBanned', 'AccountErased', 'AdminActed', 'LobbyOpened', 'MessageSent', 'ReportFiled',
        'dungeon.CharacterCreated');
      analyze naming;

      create temporary table held as
      select distinct on (subject, part) subject as account, part, data -> part as value
      from naming, unnest(array['name', 'email', 'password']) part
      where type in ('AccountRegistered', 'NameChanged', 'EmailChanged', 'PasswordChanged') and data -> part is not null
      order by subject, part, version desc;

      update claims set account = held.account, text = value ->> 'text' from held where value ->> 'claim' = claims.id;
      delete from claims where account is null;

      update passwords set author = account from held where part = 'password' and value #>> '{}' = passwords.id;
      update passwords set author = data ->> 'host' from naming
      where type = 'LobbyOpened' and data #>> '{settings,password}' = passwords.id;
      delete from passwords where author is null;

      delete from tokens where not exists (select from naming where type = 'TokenIssued' and data ->> 'id' = tokens.id);
      delete from tokens using naming, jsonb_array_elements_text(data -> 'ids') ended
      where type = 'TokensEnded' and ended = tokens.id;
      update tokens set expires_at = (data ->> 'expiresAt')::numeric from naming
      where type = 'TokenIssued' and data ->> 'id' = tokens.id;

      delete from texts where not exists (
        select from (select jsonb_path_query(data, 'strict $.**') #>> '{}' as id from naming) named
        where named.id = texts.id);

      delete from texts using naming where type = 'AccountErased' and subject = author;
      delete from passwords using naming where type = 'AccountErased' and subject = author;
      delete from tokens using naming where type = 'AccountErased' and subject = account;
      drop table naming, held;
    end $$;

    alter table claims alter account set not null, alter text set not null;
    alter table passwords alter author set not null;
    create index claims_by_account on claims (account);
    create index claims_by_skeleton on claims (skeleton);
    create index claims_by_folded_skeleton on claims (folded_skeleton);
    create unique index claims_of_one_skeleton on claims (skeleton) where not unchecked;
    create unique index claims_of_one_folded_skeleton on claims (folded_skeleton) where not unchecked;
    create index passwords_by_author on passwords (author);
    create index tokens_by_account on tokens (account);
    create index tokens_by_expiry on tokens (expires_at);
  `,

  'accounts/0003': `
    create table grants (
      id text collate "C" primary key,
      purpose text collate "C" not null,
      account text collate "C" not null,
      email text collate "C",
      password text collate "C",
      expires_at bigint not null
    );
    create index grants_by_account on grants (account);

    create index texts_of_author on texts (author, id);
    drop index texts_by_author;
  `,
};
