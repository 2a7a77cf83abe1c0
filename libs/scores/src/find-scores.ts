import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { bansProjection, inGoodStanding } from '@rollbook/accounts';
import { mapPage, positionCursor, readPage, type ApiRequest, type Page, type PageArgs } from '@rollbook/api';
import type { Match } from 'rollbook/engine';
import { EventStore } from '@rollbook/event-store';
import { matchesProjection, Visibility } from '@rollbook/matches';
import { sql } from 'kysely';
import { z } from 'zod';
import type { HighScore } from './models';
import { scoresProjection, type Board } from './scores.projection';

/** A board, best first. With `account`, only that player's entry. */
export class FindScores extends Query<Page<HighScore>> {
  constructor(
    readonly request: ApiRequest,
    readonly filter: Board & { readonly account?: string },
    readonly page: PageArgs = {},
  ) {
    super();
  }
}

type Row = Omit<HighScore, 'match'> &
  Pick<Match, 'terms' | 'status' | 'outcome' | 'abortReason' | 'forfeited' | 'startedAt'> & { position: number };
type Place = [score: number, position: number];

const cursor = { schema: z.tuple([z.number(), positionCursor]), of: (row: Row): Place => [row.score, row.position] };

@QueryHandler(FindScores)
export class FindScoresHandler implements IQueryHandler<FindScores> {
  constructor(
    private readonly store: EventStore,
    private readonly visibility: Visibility,
  ) {}

  async execute({ request, filter, page }: FindScores): Promise<Page<HighScore>> {
    const rows = await readPage(page, cursor, (limit, after) => this.#read(filter, limit, after));
    return mapPage(rows, ({ rank, score, achievedAt, accountId, position, ...summary }) => {
      const visible = this.visibility.viewerOf(summary.terms, request.caller) !== null;
      const match = visible ? this.visibility.ofSummary({ ...summary, endedAt: achievedAt }, request) : null;
      return { rank, score, achievedAt, accountId, match };
    });
  }

  /** The entries above the page are counted once, and its own are numbered on from there. */
  async #read({ game, day, account }: FindScores['filter'], limit: number, after: Place | null): Promise<Row[]> {
    const onBoard = sql`game = ${game} and day = ${day} and ${inGoodStanding('account', this.store.clock.now())}`;
    const conditions = [onBoard];
    if (account !== undefined) conditions.push(sql`account = ${account}`);
    if (after) conditions.push(sql`(-score, position) > (${-after[0]}, ${after[1]})`);
    const { rows } = await sql<Row>`
      with page as (
        select * from high_scores where ${sql.join(conditions, sql` and `)} order by -score, position limit ${limit}
      )
      select p.score, p.position, p.account as "accountId", p.achieved_at as "achievedAt",
        m.terms, m.status, m.outcome, m.abort_reason as "abortReason", m.forfeited, m.started_at as "startedAt",
        row_number() over (order by -p.score, p.position) + (
          select count(*) from high_scores where ${onBoard}
            and (-score, position) < (select -score, position from page order by 1, 2 limit 1)
        ) as rank
      from page p join matches m on m.id = p.match order by rank`.execute(
      await this.store.read(scoresProjection, matchesProjection, bansProjection),
    );
    return rows;
  }
}
