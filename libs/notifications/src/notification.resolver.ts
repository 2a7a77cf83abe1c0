import { QueryBus } from '@nestjs/cqrs';
import { Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest } from '@rollbook/api';
import { Lobbies, LobbyModel } from '@rollbook/lobbies';
import { FindMatches, SeenMatch } from '@rollbook/matches';
import { TournamentModel, Tournaments } from '@rollbook/tournaments';
import { NotificationModel } from './models';
import { idOf, Wording } from './wording';

@Resolver(() => NotificationModel)
export class NotificationResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lobbies: Lobbies,
    private readonly profiles: Profiles,
    private readonly tournaments: Tournaments,
    private readonly wording: Wording,
  ) {}

  @ResolveField(() => String, { description: 'A sentence in plain text, with names as they are now.' })
  @Access('player')
  text(@Parent() { notification }: NotificationModel) {
    return this.wording.textOf(notification);
  }

  @ResolveField(() => Profile, { nullable: true, description: 'Who sent the invitation, or offers the rematch.' })
  @Access('player')
  from(@Parent() { notification }: NotificationModel) {
    return this.profiles.find(notification.sender);
  }

  @ResolveField(() => LobbyModel, { nullable: true, description: 'For an invitation or a rematch: its lobby.' })
  @Access('player')
  async lobby(@Parent() { notification }: NotificationModel) {
    const lobby = await this.lobbies.load(idOf('lobby', notification) ?? '');
    return lobby && new LobbyModel(lobby);
  }

  @ResolveField(() => TournamentModel, { nullable: true, description: 'The tournament that has begun.' })
  @Access('player')
  async tournament(@Context() request: ApiRequest, @Parent() { notification }: NotificationModel) {
    const tournament = await this.tournaments.load(idOf('tournament', notification) ?? '', request.pace);
    return tournament && TournamentModel.for(request, tournament);
  }

  @ResolveField(() => SeenMatch, { nullable: true, description: 'The match that it is about, as it is now.' })
  @Access('player')
  async match(@Context() request: ApiRequest, @Parent() { notification }: NotificationModel) {
    const id = idOf('match', notification);
    return id === null ? null : ((await this.queries.execute(new FindMatches(request, { id }, {}))).nodes[0] ?? null);
  }
}
