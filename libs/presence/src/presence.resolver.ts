import { Context, Int, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile } from '@rollbook/accounts';
import { Access, ApiRequest, EACH_VALUE, feed, forbidden, found, IdArg, SameForEveryone } from '@rollbook/api';
import { Lobbies, showsPlayersTo, type Lobby } from '@rollbook/lobbies';
import { SeatModel } from '@rollbook/matches';
import { Presence } from './presence';
import { Presences } from './presences';
import { Watch } from './watch';

@Resolver(() => Profile)
export class PresenceResolver {
  constructor(
    private readonly presences: Presences,
    private readonly lobbies: Lobbies,
    private readonly watch: Watch,
  ) {}

  @Query(() => Int, { description: 'How many players are online, on all nodes.' })
  @Access('anyone')
  playersOnline() {
    return this.presences.countOnline();
  }

  @Subscription(() => [Presence], {
    ...EACH_VALUE,
    description:
      'The players of a lobby and its match as they are now, and again when one comes or goes. In a private lobby it is for them and admins, and ends when the caller loses its seat.',
  })
  @Access('anyone')
  async presenceUpdated(@Context() request: ApiRequest, @IdArg('lobbyId') lobbyId: string) {
    const lobby = found(await this.lobbies.load(lobbyId), 'lobby');
    const mayWatch = (state: Lobby) => showsPlayersTo(state, request);
    if (!mayWatch(lobby.state)) throw forbidden('Only its players see who is in a private lobby.');
    return feed((signal) => this.watch.lobby(lobby, mayWatch, signal));
  }

  @ResolveField(() => Presence, { description: 'Whether the player is here.' })
  @Access('anyone')
  presence(@Parent() { id }: Profile) {
    return this.presences.of(id);
  }
}

@Resolver(() => SeatModel)
export class SeatPresenceResolver {
  constructor(private readonly presences: Presences) {}

  @ResolveField(() => Presence, { nullable: true, description: 'Whether its player is here now. Null for a bot.' })
  @Access('anyone')
  @SameForEveryone()
  presence(@Parent() { accountId }: SeatModel) {
    return accountId === null ? null : this.presences.of(accountId);
  }
}
