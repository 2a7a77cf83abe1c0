export const APPEND_COMMANDS = `
  drop function append_commands;

  create function id_of_shape(its_type text, its_version smallint, its_data text, its_cause text) returns integer
  language plpgsql as $$
  declare
    its_id integer;
  begin
    select id into its_id from event_shapes
    where type || data || cause = its_type || its_data || its_cause
      and (type, schema_version, data) = (its_type, its_version, its_data);
    if found then return its_id; end if;
    insert into event_shapes select coalesce(max(id), 0) + 1, its_type, its_version, its_data, its_cause
    from event_shapes returning id into its_id;
    return its_id;
  end $$;

  create function change_row(target text, new_row jsonb, old_id text) returns void language plpgsql as $$
  declare
    inserted bigint;
  begin
    if new_row is null then
      execute format('delete from %I where id = $1', target) using old_id;
      return;
    end if;
    execute format('insert into %1$I select * from jsonb_populate_record(null::%1$I, $1) on conflict do nothing', target)
      using new_row;
    get diagnostics inserted = row_count;
    -- PostgreSQL's own error would write the row's key, such as an email, to its log.
    if inserted = 0 then raise unique_violation using message = 'Another command took the key first.'; end if;
  end $$;

  -- Appends a batch. Its arguments are the columns of four lists, whose items refer to each other by place, from 1.
  -- A column of JSON is one text with a line for each item, which needs no escaping.
  create function append_commands(
    -- Commands.
    accounts text[] = '{}', command_ids text[] = '{}', request_ids text[] = '{}', payload_hashes integer[] = '{}',
    days_kept integer[] = '{}', sizes integer[] = '{}', given_versions text = '',
    -- The streams that they opened.
    openers integer[] = '{}', streams text[] = '{}', expected_versions integer[] = '{}',
    -- Their events.
    event_streams integer[] = '{}', indexes integer[] = '{}', event_versions integer[] = '{}', times float8[] = '{}',
    shapes integer[] = '{}', data_lines text = '', cause_lines text = '',
    -- The shapes of those.
    types text[] = '{}', schema_versions smallint[] = '{}', data_shapes text = '', cause_shapes text = '',
    row_changes jsonb = null,
    out head_before bigint, out turned_down jsonb)
  language plpgsql
  set plan_cache_mode = force_generic_plan
  set enable_seqscan = off
  set enable_bitmapscan = off
  set jit = off
  -- A command that waits longer for the head is decided again, so that its events do not carry a time long past.
  set lock_timeout = '1s'
  as $$
  declare
    keys uuid[] := array(select receipt_key(coalesce(account, ''), id) from unnest(accounts, command_ids) c(account, id));
    failed integer[];
    shape_ids integer[];
    appended bigint;
  begin
    -- In a statement of its own, so that the next one sees all that was committed while this one waited.
    select h.position into head_before from head h where h.only_row for update;

    select coalesce(array_agg(n), '{}'), coalesce(jsonb_agg(reasons), '[]') into failed, turned_down from (
      select unnest(array_positions(keys, r.key)) as n,
        jsonb_build_object('hash', r.payload_hash, 'versions', versions_of(r)) as receipt
      from receipts r where r.key = any(keys)
      union all
      select x.n, null from unnest(openers, streams, expected_versions) x(n, stream, version)
      where x.version <> coalesce(
        (select max(e.version) from event_rows e where e.stream = x.stream and e.version >= x.version), 0)
    ) reasons;

    shape_ids := array(
      select id_of_shape(type, version, data, coalesce(cause, ''))
      from unnest(types, schema_versions, string_to_array(data_shapes, E'\\n'), string_to_array(cause_shapes, E'\\n'))
        s(type, version, data, cause));

    insert into event_rows (
      position, stream, version, at, account, request_id, commit_first, commit_last, shape, data_values, cause_values)
    select position, streams[stream], version, to_timestamp(at / 1000), accounts[n], request_ids[n],
      case when sizes[n] > 1 then position - index end, case when sizes[n] > 1 then position - index + sizes[n] - 1 end,
      shape_ids[shape], nullif(data, ''), nullif(cause, '')
    from (
      select *, openers[stream] as n, head_before + row_number() over (order by place) as position
      from unnest(event_streams, indexes, event_versions, times, shapes,
        string_to_array(data_lines, E'\\n'), string_to_array(cause_lines, E'\\n'))
        with ordinality e(stream, index, version, at, shape, data, cause, place)
      where openers[stream] <> all(failed)
    ) e;
    get diagnostics appended = row_count;

    insert into receipts
    select key, case when size > 0 then head_before + sum(size) over (order by n rows unbounded preceding) - size + 1 end,
      hash, (select today from receipt_days where only_row) + days, nullif(versions, '')::jsonb
    from unnest(keys, sizes, payload_hashes, days_kept, string_to_array(given_versions, E'\\n'))
      with ordinality c(key, size, hash, days, versions, n)
    where n <> all(failed);

    if row_changes is not null then
      perform change_row(c.table, c.insert, c.delete) from (
        select * from jsonb_to_recordset(row_changes) as c(n integer, "table" text, "insert" jsonb, "delete" text)
        where n <> all(failed) order by c.insert is not null
      ) c;
    end if;

    if appended > 0 then
      update head set position = head_before + appended where only_row;
      perform pg_notify('rollbook_events', (head_before + appended)::text);
    end if;
  end $$`;
