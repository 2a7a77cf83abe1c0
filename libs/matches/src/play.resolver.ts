import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, ConfirmsCaller, IdArg, Json } from '@rollbook/api';
import { OptionalArg, type Maybe } from '@rollbook/api';
import type { OfferKind } from 'rollbook/engine';
import { OfferKindEnum } from './offer.models';
import { Play, type Move } from './play';
import { SeenMatch } from './seen-match';
import { Visibility } from './visibility';

export const EXPECTED_VERSION_DESCRIPTION = 'With it, a match that has moved on gives CONFLICT.';

@Resolver()
export class PlayResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly visibility: Visibility,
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

  async #play(request: ApiRequest, matchId: string, move: Move, commandId: Maybe<string>): Promise<SeenMatch> {
    const { match } = await this.commands.execute(new Play(request.sender(commandId), matchId, move));
    return this.visibility.of(match, request.caller);
  }
}
