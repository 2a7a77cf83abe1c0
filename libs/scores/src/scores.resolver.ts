import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, IdArg, PageArgs, refused } from '@rollbook/api';
import { Games, isStartedDirectly } from '@rollbook/matches';
import { FindScores } from './find-scores';
import { HighScore, HighScoreConnection } from './models';
import { ALL_TIME, type Board } from './scores.projection';

@Resolver(() => Profile)
export class ScoresResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
  ) {}

  @Query(() => HighScoreConnection, {
    description:
      "Each player's best ranked match of a solo game, best first. Daily challenges have boards of their own.",
  })
  @Access('anyone')
  highScores(@Context() request: ApiRequest, @IdArg('game') game: string, @Args() page: PageArgs) {
    return this.queries.execute(new FindScores(request, this.#boardOf(game), page));
  }

  @ResolveField(() => HighScore, { nullable: true, description: "Its entry in a solo game's highScores." })
  @Access('anyone')
  async highScore(@Context() request: ApiRequest, @Parent() { id }: Profile, @IdArg('game') game: string) {
    const { nodes } = await this.queries.execute(new FindScores(request, { ...this.#boardOf(game), account: id }));
    return nodes[0] ?? null;
  }

  #boardOf(id: string): Board {
    const game = this.games.named(id);
    if (!isStartedDirectly(game)) throw refused('NO_HIGH_SCORES', `${game.title} has no high-score board.`);
    return { game: game.id, day: ALL_TIME };
  }
}

@Resolver(() => HighScore)
export class HighScoreResolver {
  constructor(private readonly profiles: Profiles) {}

  @ResolveField(() => Profile, { description: 'Who played.' })
  @Access('anyone')
  account(@Parent() { accountId }: HighScore) {
    return this.profiles.get(accountId);
  }
}
