import { CommandBus } from '@nestjs/cqrs';
import { Args, ArgsType, Context, Field, ID, Mutation, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, COMMAND_ID_DESCRIPTION, CommandIdArg, OptionalArg, type Maybe } from '@rollbook/api';
import { ActInTournament, type TournamentAction } from './act-in-tournament';
import { CreateTournament } from './create-tournament';
import { TournamentForm } from './tournament-form';
import { TournamentModel } from './tournament.model';

@ArgsType()
class InTournament {
  @Field(() => ID)
  tournamentId!: string;

  @Field(() => ID, { nullable: true, description: COMMAND_ID_DESCRIPTION })
  commandId?: Maybe<string>;
}

@Resolver()
export class TournamentActionsResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation(() => TournamentModel, {
    description: 'For registered players. An arena takes minutes, and a Swiss rounds. Its host has not joined yet.',
  })
  @Access('player')
  async createTournament(
    @Context() request: ApiRequest,
    @Args() form: TournamentForm,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const created = await this.commands.execute(new CreateTournament(request.sender(commandId), form));
    return TournamentModel.for(request, created);
  }

  @Mutation(() => TournamentModel, {
    description: 'Consents to be seated. It also works after the start, and after withdrawing.',
  })
  @Access('player')
  joinTournament(
    @Context() request: ApiRequest,
    @Args() where: InTournament,
    @OptionalArg('password', String, 'For a private one. Its host, and those in its standings, need none.')
    password: Maybe<string>,
  ) {
    return this.#act(request, where, 'Join', password);
  }

  @Mutation(() => TournamentModel, { description: 'The caller is seated no more. A match that it is in still counts.' })
  @Access('player')
  withdrawFromTournament(@Context() request: ApiRequest, @Args() where: InTournament) {
    return this.#act(request, where, 'Withdraw');
  }

  @Mutation(() => TournamentModel, { description: 'The host cancels a tournament that has not started.' })
  @Access('player')
  callOffTournament(@Context() request: ApiRequest, @Args() where: InTournament) {
    return this.#act(request, where, 'CallOff');
  }

  async #act(request: ApiRequest, where: InTournament, action: TournamentAction, password?: Maybe<string>) {
    const command = new ActInTournament(request.sender(where.commandId), where.tournamentId, action, password);
    return TournamentModel.for(request, await this.commands.execute(command));
  }
}
