import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { namesNothing, within } from '@rollbook/api';
import { EventStore, type StoredEvent } from '@rollbook/event-store';
import { dayOf } from '@rollbook/matches';
import { sql, type RawBuilder } from 'kysely';
import { LogRedactor } from './log-redactor';
import { BLOCK_SIZE, logIndexProjection, senderKey, typeKey } from './log-index.projection';
import { DEFAULT_EVENTS, MAX_EVENTS, type LogSearchArgs, type StoredEventModel } from './models';

export class ReadLog extends Query<StoredEventModel[]> {
  constructor(readonly search: LogSearchArgs) {
    super();
  }
}

const allOf = (conditions: readonly RawBuilder<unknown>[]) => sql.join([sql`true`, ...conditions], sql` and `);

@QueryHandler(ReadLog)
export class ReadLogHandler implements IQueryHandler<ReadLog> {
  constructor(
    private readonly store: EventStore,
    private readonly redactor: LogRedactor,
  ) {}

  async execute({ search }: ReadLog): Promise<StoredEventModel[]> {
    const limit = within(search.first ?? DEFAULT_EVENTS, 'first', 0, MAX_EVENTS);
    if (namesNothing(search.stream, search.type, search.account)) return [];
    const events = await this.redactor.pass(await this.#select(search, limit));
    // Filtered again after redaction, which may change an event's type: the filter must not reveal the real one.
    return events.filter(({ type }) => type === (search.type ?? type));
  }

  async #select(search: LogSearchArgs, limit: number): Promise<StoredEvent[]> {
    const { log } = this.store;
    const order = sql.raw(search.newestFirst ? 'desc' : 'asc');
    const fits = allOf(this.#conditionsOf(search));
    if (search.stream != null) {
      return log.select(sql`stream = ${search.stream} and ${fits} order by version ${order} limit ${limit}`);
    }
    if ((search.type ?? search.account ?? search.since ?? search.until) == null) {
      return log.select(sql`${fits} order by position ${order} limit ${limit}`);
    }
    await this.store.read(logIndexProjection);
    return log.select(sql`
      position = any(array(
        select e.position
        from (select block from log_blocks b where ${allOf(blockConditionsOf(search))} order by block ${order}) b,
        lateral (
          select position from events
          where position >= b.block * ${sql.lit(BLOCK_SIZE)} and position < (b.block + 1) * ${sql.lit(BLOCK_SIZE)}
            and ${fits}
          order by position ${order} limit ${limit}
        ) e
        order by b.block ${order}, e.position ${order} limit ${limit}
      ))
      order by position ${order}`);
  }

  #conditionsOf({ type, account, since, until, after, before }: LogSearchArgs): RawBuilder<unknown>[] {
    const conditions = [];
    if (after != null) conditions.push(sql`position > ${after}`);
    if (before != null) conditions.push(sql`position < ${before}`);
    if (account != null) conditions.push(sql`account = ${account}`);
    if (since) conditions.push(sql`at >= to_timestamp(${since.getTime() / 1000})`);
    if (until) conditions.push(sql`at < to_timestamp(${until.getTime() / 1000})`);
    if (type != null) conditions.push(sql`type = ${type}`);
    if (type?.includes('.')) {
      const day = sql`(select data ->> 'daily' from events first where first.stream = events.stream and version = 1)`;
      conditions.push(sql`coalesce(${day}, '') < ${dayOf(this.store.clock.now())}`);
    }
    return conditions;
  }
}

function blockConditionsOf({ type, account, since, until, after, before }: LogSearchArgs): RawBuilder<unknown>[] {
  const holds = (key: string) =>
    sql`(finished and keys @> array[hashtext(${key})] or block = (select max(block) from log_blocks))`;
  const conditions = [];
  if (after != null) conditions.push(sql`block >= ${Math.floor(after / BLOCK_SIZE)}`);
  if (before != null) conditions.push(sql`block <= ${Math.floor(before / BLOCK_SIZE)}`);
  if (since) conditions.push(sql`last_at >= ${since.getTime()}`);
  if (until) conditions.push(sql`first_at < ${until.getTime()}`);
  if (type != null) conditions.push(holds(typeKey(type)));
  if (account != null) conditions.push(holds(senderKey(account)));
  return conditions;
}
