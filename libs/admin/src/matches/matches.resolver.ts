import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Int, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, IdArg, OptionalArg, type Maybe } from '@rollbook/api';
import type { MatchStatus } from 'rollbook/engine';
import { FindMatches, MatchConnection, MatchStatusEnum, SeenMatch, Visibility } from '@rollbook/matches';
import { Admin, ReasonedArgs, RoutineArgs, TableSearchArgs } from '../models';
import { ActOnMatch, MAX_EXTENSION_SECONDS, type MatchAction } from './act-on-match';
import { CountMatches, MatchCount } from './count-matches';

const answering = (what: string) => ({
  nullable: true,
  description: `Admins only. ${what} The answer is null for today's daily challenge.`,
});

@Resolver(() => Admin)
export class MatchesResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly visibility: Visibility,
  ) {}

  @ResolveField(() => MatchConnection, { description: "All matches but today's daily challenges, newest first." })
  @Access('admin')
  matches(
    @Context() request: ApiRequest,
    @OptionalArg('status', MatchStatusEnum) status: Maybe<MatchStatus>,
    @Args() search: TableSearchArgs,
  ) {
    const { game, account, since, until } = search;
    return this.queries.execute(new FindMatches(request, { game, status, account, since, until }, search));
  }

  @ResolveField(() => [MatchCount], { description: 'By game.' })
  @Access('admin')
  matchCounts() {
    return this.queries.execute(new CountMatches());
  }

  @Mutation(() => SeenMatch, answering('Ends a match with no outcome. Its game undoes what it must not keep.'))
  @Access('admin')
  abortMatch(@Context() request: ApiRequest, @IdArg('matchId') id: string, @Args() args: ReasonedArgs) {
    return this.#act(request, id, { type: 'AbortMatch' }, args);
  }

  @Mutation(() => SeenMatch, answering('Stops the clocks, and lets nobody act until an admin resumes the match.'))
  @Access('admin')
  pauseMatch(@Context() request: ApiRequest, @IdArg('matchId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'PauseMatch' }, args);
  }

  @Mutation(() => SeenMatch, answering("Ends a pause, also the players' own."))
  @Access('admin')
  resumeMatch(@Context() request: ApiRequest, @IdArg('matchId') id: string, @Args() args: RoutineArgs) {
    return this.#act(request, id, { type: 'ResumeMatch' }, args);
  }

  @Mutation(() => SeenMatch, answering('Adds time to the turn, and to each bank that runs.'))
  @Access('admin')
  extendDeadline(
    @Context() request: ApiRequest,
    @IdArg('matchId') id: string,
    @Args('seconds', { type: () => Int, description: `From 1 to ${MAX_EXTENSION_SECONDS}.` }) seconds: number,
    @Args() args: RoutineArgs,
  ) {
    return this.#act(request, id, { type: 'ExtendDeadline', seconds }, args);
  }

  @Mutation(() => SeenMatch, answering('A bot plays the seat until its player acts again.'))
  @Access('admin')
  seatBot(
    @Context() request: ApiRequest,
    @IdArg('matchId') id: string,
    @Args('seat', { type: () => Int }) seat: number,
    @Args() args: RoutineArgs,
  ) {
    return this.#act(request, id, { type: 'SeatBot', seat }, args);
  }

  async #act(request: ApiRequest, id: string, action: MatchAction, { reason, commandId }: RoutineArgs) {
    const match = await this.commands.execute(new ActOnMatch(request.sender(commandId), id, action, reason));
    const viewer = this.visibility.viewerOf(match.terms, request.caller);
    return viewer === null ? null : this.visibility.as(match, viewer);
  }
}
