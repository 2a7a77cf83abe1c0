import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readPage, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { TimerAdmin, type ListedTimer, type TimerState } from '@rollbook/timers';
import { z } from 'zod';

export class FindTimers extends Query<Page<ListedTimer>> {
  constructor(
    readonly state: Maybe<TimerState>,
    readonly page: PageArgs,
  ) {
    super();
  }
}

const SOONEST_FIRST = {
  schema: z.object({ dueAt: z.int(), kind: z.string(), subject: z.string() }),
  of: ({ dueAt, kind, subject }: ListedTimer) => ({ dueAt, kind, subject }),
};

@QueryHandler(FindTimers)
export class FindTimersHandler implements IQueryHandler<FindTimers> {
  constructor(private readonly timerAdmin: TimerAdmin) {}

  execute({ state, page }: FindTimers): Promise<Page<ListedTimer>> {
    return readPage(page, SOONEST_FIRST, (limit, after) => this.timerAdmin.list(state ?? null, limit, after));
  }
}
