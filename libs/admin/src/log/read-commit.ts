import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { LogRedactor } from './log-redactor';
import { MAX_EVENTS, type StoredEventModel } from './models';

/** The events that were stored together with the one at a position. */
export class ReadCommit extends Query<StoredEventModel[]> {
  constructor(readonly position: number) {
    super();
  }
}

@QueryHandler(ReadCommit)
export class ReadCommitHandler implements IQueryHandler<ReadCommit> {
  constructor(
    private readonly store: EventStore,
    private readonly redactor: LogRedactor,
  ) {}

  async execute({ position }: ReadCommit): Promise<StoredEventModel[]> {
    const [event] = await this.store.log.select(sql`position = ${position}`);
    if (!event) return [];
    const first = Math.max(event.commitFirst, position - MAX_EVENTS / 2);
    const last = Math.min(event.commitLast, first + MAX_EVENTS - 1);
    return this.redactor.pass(
      await this.store.log.select(sql`position between ${first} and ${last} order by position`),
    );
  }
}
