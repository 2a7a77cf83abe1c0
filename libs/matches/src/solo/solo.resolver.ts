import { CommandBus } from '@nestjs/cqrs';
import { Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile } from '@rollbook/accounts';
import { Access, ApiRequest, CommandIdArg, IdArg, Json, OptionalArg, type Maybe } from '@rollbook/api';
import { ENTROPY_DESCRIPTION, hashedEntropy } from '../secrets';
import { SeenMatch } from '../seen-match';
import { Visibility } from '../visibility';
import { SoloPlay } from './solo-play';
import { StartSolo } from './start-solo';

@Resolver(() => Profile)
export class SoloResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly soloPlay: SoloPlay,
    private readonly visibility: Visibility,
  ) {}

  @ResolveField(() => String, { nullable: true, description: 'For the owner: the commitment of its next solo match.' })
  @Access('owner')
  nextCommitment(@Parent() { id }: Profile) {
    return this.soloPlay.nextCommitment(id);
  }

  @Mutation(() => SeenMatch, { description: 'Starts a match of a game for one. It has no clock.' })
  @Access('player')
  async startSolo(
    @Context() request: ApiRequest,
    @IdArg('game') game: string,
    @OptionalArg('options', Json, "As the game's `optionsSchema` describes them.") options: unknown,
    @OptionalArg('entropy', String, ENTROPY_DESCRIPTION) entropy: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const form = { game, options, entropy: hashedEntropy(entropy), daily: false };
    return this.visibility.of(
      await this.commands.execute(new StartSolo(request.sender(commandId), form)),
      request.caller,
    );
  }

  @Mutation(() => SeenMatch, {
    description:
      "Starts the caller's one try at today's challenge. Until the day ends (UTC), only the caller can see it.",
  })
  @Access('player')
  async startDaily(
    @Context() request: ApiRequest,
    @IdArg('game') game: string,
    @OptionalArg('options', Json, "As the game's `optionsSchema` describes them.") options: unknown,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const form = { game, options, entropy: null, daily: true };
    return this.visibility.of(
      await this.commands.execute(new StartSolo(request.sender(commandId), form)),
      request.caller,
    );
  }
}
