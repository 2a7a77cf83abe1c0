import { Field, ID, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile } from '@rollbook/accounts';
import { Access, DateTime } from '@rollbook/api';
import type { MatchStatus } from 'rollbook/engine';
import { EventStore } from '@rollbook/event-store';
import { dayOf, GameModel, Games, matchesProjection, MatchStatusEnum, matchTables } from '@rollbook/matches';

@ObjectType({ description: "A match of today's daily challenge. Nothing of its play is told until the day is over." })
@Access('admin')
class DailyTry {
  @Field(() => ID, { description: 'The id of its match, for abortMatch and verifyMatch.' })
  id!: string;

  @Field(() => GameModel, { description: 'What is played.' })
  game!: GameModel;

  @Field(() => MatchStatusEnum, { description: 'Whether it has ended.' })
  status!: MatchStatus;

  @Field(() => DateTime, { description: 'When it began.' })
  startedAt!: number;
}

@Resolver(() => Profile)
export class TodaysTriesResolver {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  @ResolveField(() => [DailyTry], {
    description: "Admins only. Its tries at today's daily challenges, which lists of matches leave out.",
  })
  @Access('admin')
  async todaysTries(@Parent() { id }: Profile): Promise<DailyTry[]> {
    const rows = await matchTables(await this.store.read(matchesProjection))
      .selectFrom('match_seats')
      .innerJoin('matches', 'matches.position', 'match_seats.position')
      .select(['id', 'game', 'status', 'started_at as startedAt'])
      .where('account', '=', id)
      .where('daily', '>=', dayOf(this.store.clock.now()))
      .orderBy('match_seats.position', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, game: new GameModel(row.game, this.games.find(row.game)) }));
  }
}
