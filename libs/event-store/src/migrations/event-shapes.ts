/** Every column of an event, given a way to read one of its shape's. A row that has no shape holds them all itself. */
const columns = (json: 'json' | 'jsonb', ofShape: (column: string) => string) => `
  r.position, r.stream, r.version,
  coalesce(r.type, ${ofShape('type')}) as type,
  coalesce(r.schema_version, ${ofShape('schema_version')}) as schema_version,
  r.at,
  coalesce(r.data::${json}, format(${ofShape('data')}, variadic string_to_array(r.data_values, E'\\t'))::${json}) as data,
  coalesce(r.cause::${json},
    nullif(format(${ofShape('cause')}, variadic string_to_array(r.cause_values, E'\\t')), '')::${json}) as cause,
  r.account, r.request_id,
  coalesce(r.commit_first, r.position) as commit_first,
  coalesce(r.commit_last, r.position) as commit_last`;

/** Changes only the catalogue, so it takes no longer for a large log than for a small one. */
export const EVENT_SHAPES = `
  -- What many events have in common. Their data and cause are JSON with a %s for each value; no cause is ''.
  create table event_shapes (
    id integer primary key,
    type text collate "C" not null,
    schema_version smallint not null,
    data text collate "C" not null,
    cause text collate "C" not null
  );
  create index event_shapes_by_text on event_shapes using hash ((type || data || cause));
  create trigger events_are_final before update or delete or truncate on event_shapes
    for each statement execute function refuse_to_change_events();

  -- A command's only event has no commit_first or commit_last. The values are JSON, with a tab between two.
  alter table events rename to event_rows;
  alter table event_rows
    alter type drop not null,
    alter schema_version drop not null,
    alter data drop not null,
    alter commit_first drop not null,
    alter commit_last drop not null,
    add shape integer,
    add data_values text,
    add cause_values text;

  -- Has no join, so that a query is planned as it would be on a table: max(position) takes one step of an index.
  create view events as
  select ${columns('jsonb', (column) => `(select s.${column} from event_shapes s where s.id = r.shape)`)}
  from event_rows r;

  -- The quicker way to read whole events.
  create view events_as_json as
  select ${columns('json', (column) => `s.${column}`)}
  from event_rows r left join event_shapes s on s.id = r.shape`;
