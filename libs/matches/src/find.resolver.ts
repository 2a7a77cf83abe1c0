import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, IdArg, OptionalArg, PageArgs, SameForEveryone, type Maybe } from '@rollbook/api';
import type { MatchStatus } from 'rollbook/engine';
import { FindMatches } from './find-matches';
import { Games } from './games';
import { GameModel, MatchStatusEnum, SeatModel } from './models';
import { MatchConnection, SeenMatch } from './seen-match';
import { Visibility } from './visibility';

@Resolver(() => Profile)
export class FindResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly loaded: Games,
    private readonly visibility: Visibility,
  ) {}

  @Query(() => [GameModel], { description: 'What can be played here.' })
  @Access('anyone')
  games() {
    return this.loaded.all.map((game) => new GameModel(game.id, game));
  }

  @Query(() => SeenMatch, { nullable: true, description: 'One match. A private one is FORBIDDEN to outsiders.' })
  @Access('anyone')
  match(@Context() { caller }: ApiRequest, @IdArg('id') id: string) {
    return this.visibility.find(id, caller);
  }

  @Query(() => MatchConnection, { name: 'matches', description: 'The matches that the caller may see, newest first.' })
  @Access('anyone')
  allMatches(
    @Context() request: ApiRequest,
    @OptionalArg('game', ID) game: Maybe<string>,
    @OptionalArg('status', MatchStatusEnum) status: Maybe<MatchStatus>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindMatches(request, { game, status }, page));
  }

  @ResolveField(() => MatchConnection, { description: 'Those of its matches that the caller may see, newest first.' })
  @Access('anyone')
  matches(
    @Context() request: ApiRequest,
    @Parent() { id }: Profile,
    @OptionalArg('game', ID) game: Maybe<string>,
    @OptionalArg('status', MatchStatusEnum) status: Maybe<MatchStatus>,
    @OptionalArg('waiting', Boolean, 'Whether the match waits for this account.') waiting: Maybe<boolean>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindMatches(request, { account: id, game, status, waiting }, page));
  }
}

@Resolver(() => SeatModel)
export class SeatResolver {
  constructor(private readonly profiles: Profiles) {}

  @ResolveField(() => Profile, { nullable: true, description: 'Null for a bot.' })
  @Access('anyone')
  @SameForEveryone()
  account(@Parent() { accountId }: SeatModel) {
    return this.profiles.known(accountId);
  }
}
