import { Injectable } from '@nestjs/common';
import { bansProjection, inGoodStanding } from '@rollbook/accounts';
import type { ApiRequest } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { PROVISIONAL_MATCHES, type RatingChange, type RatingModel } from './models';
import { ratingsProjection } from './ratings.projection';
import { NEWCOMER, pointsOf } from './skill';
import { ratingTables, type ChangeRow, type RatingRow } from './tables';

export type RankedRow = RatingRow & { rank: number };

export function ratingOf({ account, game, rating, sigma, rank, matches, wins }: RankedRow): RatingModel {
  const provisional = matches < PROVISIONAL_MATCHES;
  return { accountId: account, gameId: game, rating, deviation: pointsOf(sigma), provisional, rank, matches, wins };
}

export function changeOf({ account, game, match, ...change }: ChangeRow): RatingChange {
  return { ...change, accountId: account, gameId: game, matchId: match };
}

/** Look-ups in the same tick are batched, so a list of players or matches costs one query. */
@Injectable()
export class Ratings {
  readonly #byAccount = new DataLoader((ids: readonly string[]) => this.#readRatings(ids), { cache: false });
  readonly #byMatch = new DataLoader((ids: readonly string[]) => this.#readChanges(ids), { cache: false });

  constructor(private readonly store: EventStore) {}

  /** Those of a banned or erased account are for admins alone, with the ranks that they would have. */
  async ofAccount(account: string, request: ApiRequest): Promise<RatingModel[]> {
    const rows = await this.#byAccount.load(account);
    return rows.filter(({ shown }) => shown || request.caller?.admin).map(ratingOf);
  }

  changesIn(match: string): Promise<RatingChange[]> {
    return this.#byMatch.load(match);
  }

  /** A newcomer's, for one who has none. */
  async points(account: string, game: string): Promise<number> {
    const row = await ratingTables(await this.store.read(ratingsProjection))
      .selectFrom('ratings')
      .select('rating')
      .where((where) => where.and({ account, game }))
      .executeTakeFirst();
    return row?.rating ?? pointsOf(NEWCOMER.mu);
  }

  async #readRatings(accounts: readonly string[]) {
    const shown = inGoodStanding('account', this.store.clock.now());
    const { rows } = await sql<RankedRow & { shown: boolean }>`
      select *, ${shown} as shown,
        1 + (select count(*) from ratings ahead where ahead.game = r.game and ahead.rating > r.rating and ${shown}) as rank
      from ratings r where account = any(${accounts}) order by game`.execute(
      await this.store.read(ratingsProjection, bansProjection),
    );
    return accounts.map((id) => rows.filter(({ account }) => account === id));
  }

  async #readChanges(matches: readonly string[]): Promise<RatingChange[][]> {
    const { rows } = await sql<ChangeRow>`
      select * from rating_changes where match = any(${matches}) order by seat`.execute(
      await this.store.read(ratingsProjection),
    );
    return matches.map((id) => rows.filter(({ match }) => match === id).map(changeOf));
  }
}
