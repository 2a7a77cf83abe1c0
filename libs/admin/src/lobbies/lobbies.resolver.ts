import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, IdArg, OptionalArg, type Maybe } from '@rollbook/api';
import { FindLobbies, LobbyConnection, LobbyModel, LobbyStatusEnum, type LobbyStatus } from '@rollbook/lobbies';
import { Admin, ReasonedArgs, TableSearchArgs } from '../models';
import { CloseLobby } from './close-lobby';

@Resolver(() => Admin)
export class LobbiesResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField(() => LobbyConnection, { description: 'All lobbies, newest first.' })
  @Access('admin')
  lobbies(@OptionalArg('status', LobbyStatusEnum) status: Maybe<LobbyStatus>, @Args() search: TableSearchArgs) {
    const { game, account, since, until } = search;
    return this.queries.execute(new FindLobbies({ game, statuses: status && [status], account, since, until }, search));
  }

  @Mutation(() => LobbyModel, { description: 'Admins only. Closes a lobby whose match is not being played.' })
  @Access('admin')
  closeLobby(@Context() request: ApiRequest, @IdArg('lobbyId') id: string, @Args() args: ReasonedArgs) {
    return this.commands.execute(new CloseLobby(request.sender(args.commandId), id, args.reason));
  }
}
