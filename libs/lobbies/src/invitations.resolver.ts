import { Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest } from '@rollbook/api';
import { invitationOf, isSeated, type Lobby } from './lobby';
import { LobbyModel } from './lobby.model';

@Resolver(() => LobbyModel)
export class InvitationsResolver {
  constructor(private readonly profiles: Profiles) {}

  @ResolveField(() => Profile, { nullable: true, description: 'Who has invited the caller, while that is unanswered.' })
  @Access('anyone')
  invitedBy(@Context() { caller }: ApiRequest, @Parent() { state }: LobbyModel) {
    return caller && this.profiles.find(invitationOf(state, caller.id)?.by ?? null);
  }

  @ResolveField(() => [Profile], { description: 'For those seated: whose invitations are unanswered.' })
  @Access('anyone')
  invited(@Context() request: ApiRequest, @Parent() { state }: LobbyModel) {
    return this.#forSeated(
      request,
      state,
      state.invited.map(({ account }) => account),
    );
  }

  @ResolveField(() => [Profile], { description: 'For those seated: who has declined an invitation to the next match.' })
  @Access('anyone')
  declined(@Context() request: ApiRequest, @Parent() { state }: LobbyModel) {
    return this.#forSeated(request, state, state.declined);
  }

  #forSeated({ caller }: ApiRequest, lobby: Lobby, accounts: readonly string[]) {
    return caller && isSeated(lobby, caller.id) ? Promise.all(accounts.map((id) => this.profiles.get(id))) : [];
  }
}
