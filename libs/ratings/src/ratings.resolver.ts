import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { GameModel, Games, Matches, SeenMatch, Visibility } from '@rollbook/matches';
import { RatingChange, RatingChangeConnection, RatingConnection, RatingModel } from './models';
import { Ratings } from './ratings';
import { ReadLeaderboard } from './read-leaderboard';
import { ReadRatingHistory } from './read-rating-history';

@Resolver(() => RatingModel)
export class RatingResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly profiles: Profiles,
    private readonly games: Games,
  ) {}

  @Query(() => RatingConnection, {
    description:
      'All who have finished a rated match of a game, highest rating first. Banned and erased accounts are left out.',
  })
  @Access('anyone')
  leaderboard(@IdArg('game') game: string, @Args() page: PageArgs) {
    return this.queries.execute(new ReadLeaderboard(game, page));
  }

  @ResolveField(() => Profile, { description: 'Whose it is.' })
  @Access('anyone')
  account(@Parent() { accountId }: RatingModel) {
    return this.profiles.get(accountId);
  }

  @ResolveField(() => GameModel, { description: 'The game that it is for.' })
  @Access('anyone')
  game(@Parent() { gameId }: RatingModel) {
    return new GameModel(gameId, this.games.find(gameId));
  }
}

@Resolver(() => RatingChange)
export class RatingChangeResolver {
  constructor(
    private readonly profiles: Profiles,
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
  ) {}

  @ResolveField(() => Profile, { description: 'Whose rating changed.' })
  @Access('anyone')
  account(@Parent() change: RatingChange) {
    return this.profiles.get(change.accountId);
  }

  @ResolveField(() => GameModel, { description: 'What was played.' })
  @Access('anyone')
  game(@Parent() change: RatingChange) {
    return new GameModel(change.gameId, this.games.find(change.gameId));
  }

  @ResolveField(() => SeenMatch, { nullable: true, description: 'Null for a private match of others.' })
  @Access('anyone')
  async match(@Context() { caller }: ApiRequest, @Parent() { matchId }: RatingChange) {
    const match = await this.matches.load(matchId);
    return match && this.visibility.viewerOf(match.state.terms, caller) !== null
      ? this.visibility.of(match.state, caller)
      : null;
  }
}

@Resolver(() => Profile)
export class AccountRatingsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly all: Ratings,
  ) {}

  @ResolveField(() => [RatingModel], {
    description:
      'One for each game in which it has finished a rated match. While it is banned or erased, only admins get any.',
  })
  @Access('anyone')
  ratings(@Context() request: ApiRequest, @Parent() { id }: Profile) {
    return this.all.ofAccount(id, request);
  }

  @ResolveField(() => RatingChangeConnection, { description: 'How its ratings came about, newest first.' })
  @Access('anyone')
  ratingHistory(@Parent() { id }: Profile, @OptionalArg('game', ID) game: Maybe<string>, @Args() page: PageArgs) {
    return this.queries.execute(new ReadRatingHistory(id, game, page));
  }
}

@Resolver(() => SeenMatch)
export class MatchRatingsResolver {
  constructor(private readonly ratings: Ratings) {}

  @ResolveField(() => [RatingChange], {
    description: 'By seat, once a rated match has ended. Of an aborted one, only those who forfeited it.',
  })
  @Access('anyone')
  ratingChanges(@Parent() match: SeenMatch) {
    return match.rated && match.status !== 'ACTIVE' ? this.ratings.changesIn(match.id) : [];
  }
}
