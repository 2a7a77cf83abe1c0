import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, IdArg } from '@rollbook/api';
import { TournamentModel } from '@rollbook/tournaments';
import { ReasonedArgs } from '../models';
import { ModerateTournament, type Moderation } from './moderate-tournament';

@Resolver()
export class TournamentsResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation(() => TournamentModel, {
    description:
      'Admins only. Finishes a running tournament as it stands. Its matches in play go on, and do not score.',
  })
  @Access('admin')
  endTournament(@Context() request: ApiRequest, @IdArg('tournamentId') id: string, @Args() args: ReasonedArgs) {
    return this.#moderate(request, id, 'EndTournament', args);
  }

  @Mutation(() => TournamentModel, { description: 'Admins only. Ends a tournament with no podium.' })
  @Access('admin')
  cancelTournament(@Context() request: ApiRequest, @IdArg('tournamentId') id: string, @Args() args: ReasonedArgs) {
    return this.#moderate(request, id, 'CancelTournament', args);
  }

  @Mutation(() => TournamentModel, { description: 'Admins only. Names a tournament after its game and its format.' })
  @Access('admin')
  removeTournamentName(@Context() request: ApiRequest, @IdArg('tournamentId') id: string, @Args() args: ReasonedArgs) {
    return this.#moderate(request, id, 'RemoveTournamentName', args);
  }

  #moderate(request: ApiRequest, id: string, action: Moderation, { commandId, reason }: ReasonedArgs) {
    return this.commands.execute(new ModerateTournament(request.sender(commandId), id, action, reason));
  }
}
