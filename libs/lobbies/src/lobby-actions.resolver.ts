import { CommandBus } from '@nestjs/cqrs';
import { Args, ArgsType, Context, Field, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import {
  Access,
  ApiRequest,
  COMMAND_ID_DESCRIPTION,
  CommandIdArg,
  IdArg,
  OptionalArg,
  type Maybe,
} from '@rollbook/api';
import { BotLevelEnum, ENTROPY_DESCRIPTION, hashedEntropy, Matches, SeenMatch, Visibility } from '@rollbook/matches';
import type { BotLevel } from 'rollbook/engine';
import { ActInLobby } from './act-in-lobby';
import { CreateLobby } from './create-lobby';
import type { LobbyAction } from './decide';
import { Lobbies } from './lobbies';
import { LobbyForm } from './lobby-form';
import { LobbyModel } from './lobby.model';

@ArgsType()
class InLobby {
  @Field(() => ID)
  lobbyId!: string;

  @Field(() => ID, { nullable: true, description: COMMAND_ID_DESCRIPTION })
  commandId?: Maybe<string>;
}

const EntropyArg = () => OptionalArg('entropy', String, ENTROPY_DESCRIPTION);

@Resolver()
export class LobbyActionsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly lobbies: Lobbies,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
  ) {}

  @Mutation(() => LobbyModel, { description: 'The caller is the host and takes the first seat.' })
  @Access('player')
  async createLobby(@Context() request: ApiRequest, @Args() form: LobbyForm, @CommandIdArg() commandId: Maybe<string>) {
    return new LobbyModel(await this.commands.execute(new CreateLobby(request.sender(commandId), form)));
  }

  @Mutation(() => LobbyModel, { description: 'Takes the next free seat.' })
  @Access('player')
  joinLobby(
    @Context() request: ApiRequest,
    @Args() where: InLobby,
    @OptionalArg(
      'password',
      String,
      'For a private lobby: its password or its invitationKey. One who is invited, or has played in it, needs neither.',
    )
    password: Maybe<string>,
  ) {
    return this.#act(request, where, { type: 'Join', by: request.player.id }, password);
  }

  @Mutation(() => LobbyModel, { description: "Gives the caller's seat up. The host's role passes on." })
  @Access('player')
  leaveLobby(@Context() request: ApiRequest, @Args() where: InLobby) {
    return this.#act(request, where, { type: 'Leave', by: request.player.id });
  }

  @Mutation(() => LobbyModel, {
    description: 'A seated player invites another, who is notified, and accepts with joinLobby.',
  })
  @Access('player')
  invite(@Context() request: ApiRequest, @Args() where: InLobby, @IdArg('accountId') account: string) {
    return this.#act(request, where, { type: 'Invite', by: request.player.id, account });
  }

  @Mutation(() => LobbyModel, { description: 'The caller cannot then be invited to this match again.' })
  @Access('player')
  declineInvitation(@Context() request: ApiRequest, @Args() where: InLobby) {
    return this.#act(request, where, { type: 'Decline', by: request.player.id });
  }

  @Mutation(() => LobbyModel, { description: 'The host removes a player, who cannot join again.' })
  @Access('player')
  kickPlayer(@Context() request: ApiRequest, @Args() where: InLobby, @IdArg('accountId') account: string) {
    return this.#act(request, where, { type: 'Kick', by: request.player.id, account });
  }

  @Mutation(() => LobbyModel, {
    description:
      'With enough seated, the match starts when all are ready or, unless the lobby is rated, after a countdown when some are.',
  })
  @Access('player')
  setReady(
    @Context() request: ApiRequest,
    @Args() where: InLobby,
    @Args('ready') ready: boolean,
    @EntropyArg() entropy: Maybe<string>,
    @OptionalArg(
      'seating',
      Int,
      'The Lobby.seating that the player saw. If it has changed, the answer is SEATS_CHANGED.',
    )
    seating: Maybe<number>,
  ) {
    return this.#act(request, where, {
      type: 'SetReady',
      by: request.player.id,
      ready,
      entropy: hashedEntropy(entropy),
      ...(seating != null && { seating }),
    });
  }

  @Mutation(() => LobbyModel, {
    description: 'Moves to a free seat, or swaps with a bot; the host may swap with anyone. Then no player is ready.',
  })
  @Access('player')
  takeSeat(@Context() request: ApiRequest, @Args() where: InLobby, @Args('seat', { type: () => Int }) seat: number) {
    return this.#act(request, where, { type: 'TakeSeat', by: request.player.id, seat });
  }

  @Mutation(() => LobbyModel, { description: 'The host seats everyone at random. Then no player is ready.' })
  @Access('player')
  shuffleSeats(@Context() request: ApiRequest, @Args() where: InLobby) {
    return this.#act(request, where, { type: 'Shuffle', by: request.player.id });
  }

  @Mutation(() => LobbyModel, {
    description:
      'For one who has played in the lobby: sits down again if need be, also once it has closed, and says ready, unless it is rated and the seats have changed.',
  })
  @Access('player')
  rematch(@Context() request: ApiRequest, @Args() where: InLobby, @EntropyArg() entropy: Maybe<string>) {
    return this.#act(request, where, { type: 'Rematch', by: request.player.id, entropy: hashedEntropy(entropy) });
  }

  @Mutation(() => LobbyModel, { description: 'The host seats a bot, which is always ready.' })
  @Access('player')
  addBot(
    @Context() request: ApiRequest,
    @Args() where: InLobby,
    @OptionalArg('level', BotLevelEnum, 'NORMAL by default. A bot that has no levels plays as ever.')
    level: Maybe<BotLevel>,
  ) {
    return this.#act(request, where, { type: 'AddBot', by: request.player.id, ...(level && { level }) });
  }

  @Mutation(() => LobbyModel, { description: 'The host removes a bot.' })
  @Access('player')
  removeBot(
    @Context() request: ApiRequest,
    @Args() where: InLobby,
    @OptionalArg('seat', Int, "The last bot's by default.") seat: Maybe<number>,
  ) {
    return this.#act(request, where, { type: 'RemoveBot', by: request.player.id, seat: seat ?? null });
  }

  @Mutation(() => SeenMatch, {
    description: 'The host starts with whoever is seated. In a rated lobby, all others must be ready.',
  })
  @Access('player')
  async startMatch(@Context() request: ApiRequest, @Args() where: InLobby, @EntropyArg() entropy: Maybe<string>) {
    const action = { type: 'Start' as const, by: request.player.id, entropy: hashedEntropy(entropy) };
    const versions = await this.commands.execute(
      new ActInLobby(request.sender(where.commandId), where.lobbyId, action),
    );
    return this.visibility.of((await this.matches.after(versions)).state, request.caller);
  }

  async #act(request: ApiRequest, { lobbyId, commandId }: InLobby, action: LobbyAction, password?: Maybe<string>) {
    const versions = await this.commands.execute(new ActInLobby(request.sender(commandId), lobbyId, action, password));
    return new LobbyModel(await this.lobbies.after(versions));
  }
}
