import type { Migrations } from './database/migrate';

export const storeMigrations: Migrations = {
  'store/0001': `
    create table head (
      only_row boolean primary key default true check (only_row),
      position bigint not null,
      store_id uuid not null default gen_random_uuid()
    );
    insert into head (position) values (0);

    create table events (
      position bigint primary key,
      stream text collate "C" not null,
      version integer not null,
      type text collate "C" not null,
      schema_version smallint not null,
      at timestamptz not null,
      data jsonb not null,
      cause jsonb,
      account text collate "C",
      request_id text,
      commit_first bigint not null,
      commit_last bigint not null,
      unique (stream, version)
    );

    create function refuse_to_change_events() returns trigger language plpgsql as $$
    begin
      raise exception 'Events are never updated or deleted.';
    end $$;
    create trigger events_are_final before update or delete or truncate on events
      for each statement execute function refuse_to_change_events();

    create table receipts (
      account text collate "C" not null,
      command_id text collate "C" not null,
      payload_hash text not null,
      versions jsonb not null,
      primary key (account, command_id)
    );

    create table snapshots (
      stream text collate "C" not null,
      code text collate "C" not null,
      version integer not null,
      state text not null,
      primary key (stream, code, version)
    );

    create table projections (
      name text not null,
      slot text not null check (slot in ('live', 'next')),
      version text not null,
      position bigint not null default 0,
      tables text[] not null,
      paused boolean not null default false,
      error text,
      error_position bigint,
      primary key (name, slot)
    );

    -- Appends a batch of commands, and answers for each: its last position, its earlier receipt, or neither (a conflict).
    create function append_commands(batch jsonb)
    returns table (place bigint, last_position bigint, earlier_hash text, earlier_versions jsonb)
    language plpgsql
    set plan_cache_mode = force_generic_plan
    set enable_seqscan = off
    set jit = off
    as $$
    declare
      head_before bigint;
    begin
      -- In a statement of its own, so that the next one sees all that was committed while this one waited.
      select h.position into head_before from head h where h.only_row for update;

      return query
      with judged as materialized (
        select c.*, earlier.payload_hash as receipt_hash, earlier.versions as receipt_versions,
          earlier.payload_hash is null and not exists (
            select from jsonb_each(c.versions) expected
            where (expected.value -> 0)::int <> coalesce(
              (select e.version from events e where e.stream = expected.key collate "C" order by e.version desc limit 1), 0)
          ) and (c.premise_stream is null or c.premise_version = (
            select e.version from events e where e.stream = c.premise_stream collate "C" order by e.version desc limit 1
          )) as accepted
        from rows from (jsonb_to_recordset(batch) as (
          account text, "commandId" text, hash text, "requestId" text, versions jsonb, events jsonb,
          "premiseStream" text, "premiseVersion" int
        )) with ordinality c(account, command_id, hash, request_id, versions, events, premise_stream, premise_version, n)
        left join lateral (
          select r.payload_hash, r.versions from receipts r
          where r.account = coalesce(c.account, '') collate "C" and r.command_id = c.command_id collate "C" limit 1
        ) earlier on true
      ), placed as materialized (
        select j.*, jsonb_array_length(j.events) as size,
          head_before + sum(jsonb_array_length(j.events)) over (order by j.n) as last
        from judged j where j.accepted
      ), appended as (
        insert into events
        select p.last - p.size + e.n, e.stream, e.version, e.type, e.schema_version, to_timestamp(e.at / 1000), e.data,
          e.cause, p.account, p.request_id, p.last - p.size + 1, p.last
        from placed p, rows from (jsonb_to_recordset(p.events) as (
          stream text, version int, type text, "schemaVersion" smallint, at float8, data jsonb, cause jsonb
        )) with ordinality e(stream, version, type, schema_version, at, data, cause, n)
      ), receipted as (
        insert into receipts select coalesce(p.account, ''), p.command_id, p.hash, p.versions from placed p
      ), moved as (
        update head set position = (select max(p.last) from placed p)
        where only_row and exists (select from placed p where p.size > 0)
        returning pg_notify('rollbook_events', position::text)
      )
      select j.n, (select p.last from placed p where p.n = j.n), j.receipt_hash, j.receipt_versions from judged j;
    end $$;
  `,
};
