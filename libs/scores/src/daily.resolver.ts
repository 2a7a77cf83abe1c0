import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, badInput, IdArg, OptionalArg, PageArgs, refused, type Maybe } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';
import { dayOf, GameModel, Games, SeenMatch } from '@rollbook/matches';
import { z } from 'zod';
import { endOf } from './day';
import { FindScores } from './find-scores';
import { FindTry } from './find-try';
import { DailyChallenge, HighScore, HighScoreConnection } from './models';

const daySchema = z.iso.date();

@Resolver(() => DailyChallenge)
export class DailyResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
    private readonly clock: Clock,
  ) {}

  @Query(() => DailyChallenge, { description: "A game's challenge of today, or of an earlier day." })
  @Access('anyone')
  dailyChallenge(
    @IdArg('game') id: string,
    @OptionalArg('day', String, 'In UTC, as YYYY-MM-DD; today by default.') wanted: Maybe<string>,
  ): DailyChallenge {
    const game = this.games.named(id);
    if (!game.daily) throw refused('NO_DAILY_CHALLENGE', `${game.title} has no daily challenge.`);
    const today = dayOf(this.clock.now());
    const day = wanted ?? today;
    if (!daySchema.safeParse(day).success) throw badInput(`A day is a date such as ${today}.`);
    if (day > today) throw badInput(`That day has not begun; in UTC it is ${today}.`);
    return { game: new GameModel(game.id, game), day, endsAt: endOf(day) };
  }

  @ResolveField(() => HighScoreConnection, {
    description: 'The tries that have ended, best first. Once the day is over, the others too, as they stood then.',
  })
  @Access('anyone')
  scores(@Context() request: ApiRequest, @Parent() { game, day }: DailyChallenge, @Args() page: PageArgs) {
    return this.queries.execute(new FindScores(request, { game: game.id, day }, page));
  }

  @ResolveField(() => SeenMatch, { nullable: true, description: "The caller's try, ended or not; null before it." })
  @Access('anyone')
  myMatch(@Context() { caller }: ApiRequest, @Parent() { game, day }: DailyChallenge) {
    return caller && this.queries.execute(new FindTry(caller, { game: game.id, day }));
  }

  @ResolveField(() => HighScore, { nullable: true, description: "The caller's entry in scores, if it has one." })
  @Access('anyone')
  async myScore(@Context() request: ApiRequest, @Parent() { game, day }: DailyChallenge) {
    if (!request.caller) return null;
    const { nodes } = await this.queries.execute(
      new FindScores(request, { game: game.id, day, account: request.caller.id }),
    );
    return nodes[0] ?? null;
  }
}
