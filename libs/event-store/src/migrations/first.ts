export const FIRST_TABLES = `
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

    -- Appends a batch of commands. In each argument, a row's n says which command it belongs to.
    create function append_commands(new_receipts jsonb, expected jsonb, new_events jsonb,
      out head_before bigint, out turned_down jsonb)
    language plpgsql
    set plan_cache_mode = force_generic_plan
    set enable_seqscan = off
    set jit = off
    as $$
    begin
      -- In a statement of its own, so that the next one sees all that was committed while this one waited.
      select h.position into head_before from head h where h.only_row for update;

      with command as materialized (
        select * from jsonb_to_recordset(new_receipts)
          as (n bigint, account text collate "C", "commandId" text collate "C", hash text, versions jsonb)
      ), failed as materialized (
        select c.n, earlier.receipt from command c, lateral (
          select jsonb_build_object('hash', r.payload_hash, 'versions', r.versions) as receipt from receipts r
          where r.account = c.account and r.command_id = c."commandId" limit 1
        ) earlier
        union all
        select x.n, null from jsonb_to_recordset(expected) as x(n bigint, stream text collate "C", version int)
        where x.version <> coalesce(
          (select max(e.version) from events e where e.stream = x.stream and e.version >= x.version), 0)
      ), appended as (
        insert into events
        select e.position, e.stream, e.version, e.type, e.schema_version, to_timestamp(e.at / 1000), e.data, e.cause,
          e.account, e.request_id, e.position - e.index, e.position - e.index + e.size - 1
        from (
          select *, head_before + row_number() over (order by place) as position
          from rows from (jsonb_to_recordset(new_events) as (
            n bigint, index int, size int, account text, "requestId" text,
            stream text, version int, type text, "schemaVersion" smallint, at float8, data jsonb, cause jsonb
          )) with ordinality e(n, index, size, account, request_id, stream, version, type, schema_version, at, data, cause, place)
          where n <> all(array(select n from failed))
        ) e
        returning position
      ), receipted as (
        insert into receipts select account, "commandId", hash, versions from command
        where n <> all(array(select n from failed))
      ), moved as (
        update head set position = last from (select max(position) as last from appended) appended
        where only_row and last is not null
        returning pg_notify('rollbook_events', last::text)
      )
      select coalesce(jsonb_agg(failed), '[]') into turned_down from failed;
    end $$;
  `;
