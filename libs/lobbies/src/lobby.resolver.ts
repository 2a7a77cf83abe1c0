import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, EACH_VALUE, feed, found, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import { GameModel, Games, Matches, SeatModel, SeenMatch, Visibility } from '@rollbook/matches';
import { teamOf } from 'rollbook/engine';
import { Admission } from './admission';
import { FindLobbies } from './find-lobbies';
import { Lobbies } from './lobbies';
import { isSeated, seatsInOrder, showsPlayersTo, type Lobby } from './lobby';
import { LobbyConnection, LobbyModel } from './lobby.model';

@Resolver(() => LobbyModel)
export class LobbyResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly streams: Lobbies,
    private readonly games: Games,
    private readonly profiles: Profiles,
    private readonly matches: Matches,
    private readonly visibility: Visibility,
    private readonly admission: Admission,
  ) {}

  @Query(() => LobbyModel, { nullable: true, description: 'One lobby.' })
  @Access('anyone')
  async lobby(@IdArg('id') id: string) {
    const lobby = await this.streams.load(id);
    return lobby && new LobbyModel(lobby);
  }

  @Query(() => LobbyConnection, { description: 'Lobbies that have not started, public and private, newest first.' })
  @Access('anyone')
  lobbies(@OptionalArg('game', ID) game: Maybe<string>, @Args() page: PageArgs) {
    return this.queries.execute(new FindLobbies({ game, statuses: ['OPEN'], started: false }, page));
  }

  @Subscription(() => LobbyModel, {
    ...EACH_VALUE,
    description: 'The lobby as it is now, and again after each change.',
  })
  @Access('anyone')
  async lobbyUpdated(@IdArg('id') id: string) {
    const now = found(await this.streams.load(id), 'lobby');
    return feed((signal) => this.#updates(now, signal));
  }

  @ResolveField(() => GameModel, { description: 'What is played.' })
  @Access('anyone')
  game(@Parent() { state }: LobbyModel) {
    return new GameModel(state.settings.game, this.games.find(state.settings.game));
  }

  @ResolveField(() => Profile, {
    nullable: true,
    description: 'Who may kick, seat bots and start. Null once all have left, and while playersHidden.',
  })
  @Access('anyone')
  host(@Context() request: ApiRequest, @Parent() { state }: LobbyModel) {
    return showsPlayersTo(state, request) ? this.profiles.find(state.host) : null;
  }

  @ResolveField(() => [SeatModel], {
    description:
      'The seats that are taken, by index. While playersHidden, none has an account or a presence, or is ready.',
  })
  @Access('anyone')
  seats(@Context() request: ApiRequest, @Parent() { state }: LobbyModel): SeatModel[] {
    const shown = showsPlayersTo(state, request);
    return seatsInOrder(state).map(({ index, account, ready, level }) => ({
      index,
      team: teamOf(state.settings.teams, index),
      level: shown ? level : null,
      accountId: shown ? account : null,
      ready: shown && ready,
      standIn: false,
      resigned: false,
    }));
  }

  @ResolveField(() => Boolean, {
    description: 'Whether it is private, and the caller not seated, invited or an admin.',
  })
  @Access('anyone')
  playersHidden(@Context() request: ApiRequest, @Parent() { state }: LobbyModel) {
    return !showsPlayersTo(state, request);
  }

  @ResolveField(() => String, {
    nullable: true,
    description: 'For those seated in a private lobby: a text that joinLobby takes in place of the password.',
  })
  @Access('anyone')
  invitationKey(@Context() { caller }: ApiRequest, @Parent() { state }: LobbyModel) {
    return caller && isSeated(state, caller.id) ? this.admission.invitationKey(state) : null;
  }

  @ResolveField(() => SeenMatch, {
    nullable: true,
    description: 'The latest match started here, if the caller may see it.',
  })
  @Access('anyone')
  async match(@Context() { caller, pace }: ApiRequest, @Parent() { state }: LobbyModel) {
    const match = (await this.matches.load(state.match ?? '', pace))?.state;
    const viewer = match ? this.visibility.viewerOf(match.terms, caller) : null;
    return match && viewer !== null ? this.visibility.as(match, viewer) : null;
  }

  async *#updates(now: Folded<Lobby>, signal: AbortSignal) {
    yield new LobbyModel(now);
    for await (const { folded } of this.streams.follow(now.id, now, signal)) yield new LobbyModel(folded);
  }
}

@Resolver(() => SeenMatch)
export class MatchLobbyResolver {
  constructor(private readonly lobbies: Lobbies) {}

  @ResolveField(() => LobbyModel, { nullable: true, description: 'The lobby that started it, as it is now.' })
  @Access('anyone')
  async lobby(@Parent() { summary }: SeenMatch) {
    const lobby = await this.lobbies.load(summary.terms.lobby ?? '');
    return lobby && new LobbyModel(lobby);
  }
}

@Resolver(() => Profile)
export class AccountLobbiesResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => LobbyConnection, {
    nullable: true,
    description: 'For the owner and admins: the lobbies in which it is seated, newest first.',
  })
  @Access('owner')
  lobbies(
    @Parent() { id }: Profile,
    @OptionalArg('waiting', Boolean, 'Whether it is open, for a first match or for a rematch with another person.')
    waiting: Maybe<boolean>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindLobbies({ account: id, statuses: ['OPEN', 'PLAYING'], waiting }, page));
  }
}
