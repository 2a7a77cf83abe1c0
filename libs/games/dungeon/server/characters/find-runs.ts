import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { EventStore, readPage, type Page, type PageArgs, type Sql } from 'rollbook/server';
import { z } from 'zod';
import { charactersProjection } from './characters.projection';
import type { RunModel } from './history.model';
import { characterTables } from './tables';

/** Rows that fit RunModel. */
export function selectRuns(db: Sql) {
  return characterTables(db)
    .selectFrom('runs')
    .select(['number', 'difficulty', 'result', 'started_at as startedAt', 'ended_at as endedAt'])
    .select(['rooms_visited as roomsVisited', 'enemies_defeated as enemiesDefeated'])
    .select(['coins_won as coinsWon', 'xp_won as xpWon']);
}

/** A character's runs, newest first. */
export class FindRuns extends Query<Page<RunModel>> {
  constructor(
    readonly character: string,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindRuns)
export class FindRunsHandler implements IQueryHandler<FindRuns> {
  constructor(private readonly store: EventStore) {}

  execute({ character, page }: FindRuns): Promise<Page<RunModel>> {
    return readPage(page, { schema: z.int32(), of: (run: RunModel) => run.number }, async (limit, after) =>
      selectRuns(await this.store.read(charactersProjection))
        .where('character', '=', character)
        .$if(after !== null, (query) => query.where('number', '<', after ?? 0))
        .orderBy('number', 'desc')
        .limit(limit)
        .execute(),
    );
  }
}
