import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { found, mapPage, namesNothing, positionCursor, readPage } from '@rollbook/api';
import type { ApiRequest, Maybe, Page, PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Status } from './rules/tournament';
import { TournamentModel } from './tournament.model';
import { Tournaments } from './tournaments';
import { tournamentsProjection, tournamentTables } from './tournaments.projection';

interface TournamentFilter {
  readonly game?: Maybe<string>;
  readonly status?: Maybe<Status>;
}

/** By their starts: those that wait the soonest first, and any others the latest first. */
export class FindTournaments extends Query<Page<TournamentModel>> {
  constructor(
    readonly request: ApiRequest,
    readonly filter: TournamentFilter,
    readonly page: PageArgs,
  ) {
    super();
  }
}

type Cursor = [startsAt: number, position: number];

const BY_START = {
  schema: z.tuple([positionCursor, positionCursor]),
  of: (row: { starts_at: number; position: number }): Cursor => [row.starts_at, row.position],
};

@QueryHandler(FindTournaments)
export class FindTournamentsHandler implements IQueryHandler<FindTournaments> {
  constructor(
    private readonly store: EventStore,
    private readonly tournaments: Tournaments,
  ) {}

  async execute({ request, filter, page }: FindTournaments): Promise<Page<TournamentModel>> {
    const rows = await readPage(page, BY_START, (limit, after) => this.#read(filter, limit, after));
    return mapPage(rows, async ({ id }) =>
      TournamentModel.for(request, found(await this.tournaments.load(id, request.pace), 'tournament')),
    );
  }

  async #read({ game, status }: TournamentFilter, limit: number, after: Cursor | null) {
    if (namesNothing(game)) return [];
    const [order, beyond] = status === 'WAITING' ? (['asc', '>'] as const) : (['desc', '<'] as const);
    let query = tournamentTables(await this.store.read(tournamentsProjection))
      .selectFrom('tournaments')
      .select(['id', 'starts_at', 'position']);
    if (game != null) query = query.where('game', '=', game);
    if (status != null) query = query.where('status', '=', status);
    if (after) query = query.where(sql`(starts_at, position)`, beyond, sql`(${sql.join(after)})`);
    return query.orderBy('starts_at', order).orderBy('position', order).limit(limit).execute();
  }
}
