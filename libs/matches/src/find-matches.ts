import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  mapPage,
  positionCursor,
  readPage,
  type ApiRequest,
  type Caller,
  type Maybe,
  type Page,
  type PageArgs,
} from '@rollbook/api';
import type { MatchStatus } from 'rollbook/engine';
import { couldBeId, EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { matchesProjection, matchTables } from './matches.projection';
import type { SeenMatch } from './seen-match';
import { Visibility } from './visibility';
import { dayOf } from './solo/day';

export interface MatchFilter {
  readonly id?: string;
  readonly game?: Maybe<string>;
  readonly tournament?: string;
  readonly status?: Maybe<MatchStatus>;
  readonly account?: Maybe<string>;
  /** With `account`: whether the match waits for it. */
  readonly waiting?: Maybe<boolean>;
  /** Of its start. */
  readonly since?: Maybe<Date>;
  readonly until?: Maybe<Date>;
}

/** The matches that the caller may see, newest first. */
export class FindMatches extends Query<Page<SeenMatch>> {
  constructor(
    readonly request: ApiRequest,
    readonly filter: MatchFilter,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindMatches)
export class FindMatchesHandler implements IQueryHandler<FindMatches> {
  constructor(
    private readonly store: EventStore,
    private readonly visibility: Visibility,
  ) {}

  async execute({ request, filter, page }: FindMatches): Promise<Page<SeenMatch>> {
    const cursor = { schema: positionCursor, of: (row: { position: number }) => row.position };
    const rows = await readPage(page, cursor, (limit, after) => this.#read(request.caller, filter, limit, after));
    return mapPage(rows, (summary) => this.visibility.ofSummary(summary, request));
  }

  async #read(caller: Caller | null, filter: MatchFilter, limit: number, after: number | null) {
    const { game, status, account, waiting, since, until } = filter;
    if ([game, account].some((id) => id != null && !couldBeId(id))) return [];
    const seated = (id: string, also = sql`true`) =>
      sql<boolean>`exists (select from match_seats s where s.account = ${id} and s.position = matches.position and ${also})`;
    const open = sql`(daily is null or daily < ${dayOf(this.store.clock.now())}) and (not private or ${caller?.admin ?? false})`;

    let query = matchTables(await this.store.read(matchesProjection))
      .selectFrom('matches')
      .select(['position', 'terms', 'status', 'outcome', 'abort_reason as abortReason', 'forfeited'])
      .select(['started_at as startedAt', 'ended_at as endedAt'])
      .where(sql<boolean>`(${open} or ${caller ? seated(caller.id) : sql`false`})`);
    if (filter.id !== undefined) query = query.where('id', '=', filter.id);
    if (filter.tournament !== undefined) query = query.where(sql`terms ->> 'tournament'`, '=', filter.tournament);
    if (game != null) query = query.where('game', '=', game);
    if (status != null) query = query.where('status', '=', status);
    if (account != null) {
      query = query.where(seated(account, waiting == null ? undefined : sql`(awaited >> s.seat & 1 = 1) = ${waiting}`));
    }
    if (since) query = query.where('started_at', '>=', since.getTime());
    if (until) query = query.where('started_at', '<', until.getTime());
    if (after !== null) query = query.where('position', '<', after);
    return query.orderBy('position', 'desc').limit(limit).execute();
  }
}
