import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Int, Mutation, Resolver, Subscription } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, ConfirmsCaller, EACH_VALUE, feed, found, IdArg, Json } from '@rollbook/api';
import { OptionalArg, within, type Maybe } from '@rollbook/api';
import type { OfferKind } from 'rollbook/engine';
import { matchAt } from './history';
import { Matches } from './matches';
import { OfferKindEnum } from './offer.models';
import { Play, type Move } from './play';
import { MatchUpdate } from './seen-event';
import { SeenMatch } from './seen-match';
import { Visibility } from './visibility';
import { Updates } from './updates';

export const EXPECTED_VERSION_DESCRIPTION = 'With it, a match that has moved on gives CONFLICT.';

@Resolver()
export class PlayResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
    private readonly updates: Updates,
  ) {}

  @Mutation(() => SeenMatch, { description: 'Plays an action in any game, and answers with the match just after it.' })
  @Access('player')
  @ConfirmsCaller()
  act(
    @Context() request: ApiRequest,
    @IdArg('matchId') matchId: string,
    @Args('action', { type: () => Json, description: 'As `legalActions` lists them, or any that fits `actionSchema`.' })
    action: unknown,
    @OptionalArg('expectedVersion', Int, EXPECTED_VERSION_DESCRIPTION) expectedVersion: Maybe<number>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.#play(request, matchId, { type: 'Act', action, expectedVersion }, commandId);
  }

  @Mutation(() => SeenMatch, { description: "Gives the match up, whether or not it is the caller's turn." })
  @Access('player')
  resign(@Context() request: ApiRequest, @IdArg('matchId') matchId: string, @CommandIdArg() commandId: Maybe<string>) {
    return this.#play(request, matchId, { type: 'Resign' }, commandId);
  }

  @Mutation(() => SeenMatch, {
    description: "Takes the caller's seat back from the bot that stands in. Acting does too.",
  })
  @Access('player')
  takeSeatBack(
    @Context() request: ApiRequest,
    @IdArg('matchId') matchId: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.#play(request, matchId, { type: 'TakeSeatBack' }, commandId);
  }

  @Mutation(() => SeenMatch, {
    description: 'Offers a draw, a takeback or a pause to the others who are still in the match. Bots answer at once.',
  })
  @Access('player')
  makeOffer(
    @Context() request: ApiRequest,
    @IdArg('matchId') matchId: string,
    @Args('kind', { type: () => OfferKindEnum }) kind: OfferKind,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.#play(request, matchId, { type: 'MakeOffer', kind }, commandId);
  }

  @Mutation(() => SeenMatch, {
    description: 'Accepts or declines the open offer. Its maker withdraws it by declining.',
  })
  @Access('player')
  answerOffer(
    @Context() request: ApiRequest,
    @IdArg('matchId') matchId: string,
    @Args('accept') accept: boolean,
    @OptionalArg('kind', OfferKindEnum, 'The offer that the player saw. If another is open, the answer is NO_OFFER.')
    kind: Maybe<OfferKind>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.#play(request, matchId, { type: 'AnswerOffer', accept, ...(kind && { kind }) }, commandId);
  }

  @Mutation(() => SeenMatch, { description: 'Ends a pause that the players agreed on.' })
  @Access('player')
  resume(@Context() request: ApiRequest, @IdArg('matchId') matchId: string, @CommandIdArg() commandId: Maybe<string>) {
    return this.#play(request, matchId, { type: 'Resume' }, commandId);
  }

  @Subscription(() => MatchUpdate, {
    ...EACH_VALUE,
    description: 'Every event after version `after` (default: the current one), once and in order.',
  })
  @Access('anyone')
  async matchUpdated(
    @Context() { caller, pace }: ApiRequest,
    @IdArg('id') id: string,
    @OptionalArg('after', Int) after: Maybe<number>,
  ) {
    const now = found(await this.matches.load(id), 'match');
    const { viewer } = this.visibility.of(now.state, caller);
    const cursor = within(after ?? now.version, 'after', 0, now.version);
    const from = cursor === now.version ? now : await matchAt(this.matches, id, pace, cursor);
    return feed((signal) => this.updates.follow(id, from, viewer, signal));
  }

  async #play(request: ApiRequest, matchId: string, move: Move, commandId: Maybe<string>): Promise<SeenMatch> {
    const { match } = await this.commands.execute(new Play(request.sender(commandId), matchId, move));
    return this.visibility.of(match, request.caller);
  }
}
