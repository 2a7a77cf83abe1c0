import { Int, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile } from '@rollbook/accounts';
import { Access, EACH_VALUE, feed, found, IdArg } from '@rollbook/api';
import { Lobbies } from '@rollbook/lobbies';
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
    description: 'The players of a lobby and its match as they are now, and again when one comes or goes.',
  })
  @Access('anyone')
  async presenceUpdated(@IdArg('lobbyId') lobbyId: string) {
    const lobby = found(await this.lobbies.load(lobbyId), 'lobby');
    return feed((signal) => this.watch.lobby(lobby, signal));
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
  presence(@Parent() { accountId }: SeatModel) {
    return accountId === null ? null : this.presences.of(accountId);
  }
}
