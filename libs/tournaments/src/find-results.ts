import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BY_POSITION, PagedRows, readPage, type Page, type PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import type { ResultModel } from './placing.model';
import { tournamentsProjection, tournamentTables } from './tournaments.projection';

/** A player's results in a tournament, newest first. */
export class FindResults extends Query<Page<ResultModel>> {
  constructor(
    readonly tournamentId: string,
    readonly account: string,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindResults)
export class FindResultsHandler implements IQueryHandler<FindResults> {
  constructor(private readonly store: EventStore) {}

  execute({ tournamentId, account, page }: FindResults): Promise<Page<ResultModel>> {
    return readPage(page, BY_POSITION, async (limit, after) => {
      let query = (await resultsOf(this.store, account)).select('others as accounts');
      if (after !== null) query = query.where('position', '<', after);
      return query.where('tournament', '=', tournamentId).orderBy('position', 'desc').limit(limit).execute();
    });
  }
}

export async function exportAccount(store: EventStore, account: string) {
  return { tournamentResults: new PagedRows((await resultsOf(store, account)).select('tournament'), 'position') };
}

async function resultsOf(store: EventStore, account: string) {
  return tournamentTables(await store.read(tournamentsProjection))
    .selectFrom('tournament_results')
    .select(['position', 'match as matchId', 'round', 'result', 'points'])
    .where('account', '=', account);
}
