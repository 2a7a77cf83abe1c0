import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles, Texts } from '@rollbook/accounts';
import { Access, ApiRequest, IdArg, mapPage, OptionalArg, PageArgs, readPage, SameForEveryone } from '@rollbook/api';
import { positionCursor, within, type Maybe } from '@rollbook/api';
import { FindMatches, GameModel, Games, MatchConnection, MatchStatusEnum, SeenMatch } from '@rollbook/matches';
import { itemAt, type MatchStatus } from 'rollbook/engine';
import { StatusEnum } from './enums';
import { FindTournaments } from './find-tournaments';
import { PlacingConnection, PlacingModel, TableModel } from './placing.model';
import type { Standing } from './rules/standings';
import type { Status } from './rules/tournament';
import { TournamentConnection, TournamentModel } from './tournament.model';
import { Tournaments } from './tournaments';

const BY_RANK = { schema: positionCursor, of: ({ rank }: Standing) => rank };
const MAX_TABLES = 50;

@Resolver(() => TournamentModel)
export class TournamentResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly streams: Tournaments,
    private readonly games: Games,
    private readonly profiles: Profiles,
    private readonly texts: Texts,
  ) {}

  @Query(() => TournamentModel, { nullable: true, description: 'One tournament.' })
  @Access('anyone')
  async tournament(@Context() request: ApiRequest, @IdArg('id') id: string) {
    const tournament = await this.streams.load(id, request.pace);
    return tournament && TournamentModel.for(request, tournament);
  }

  @Query(() => TournamentConnection, {
    description: 'Public and private ones, by their starts: the soonest first with WAITING, and else the latest.',
  })
  @Access('anyone')
  tournaments(
    @Context() request: ApiRequest,
    @OptionalArg('game', ID) game: Maybe<string>,
    @OptionalArg('status', StatusEnum) status: Maybe<Status>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindTournaments(request, { game, status }, page));
  }

  @ResolveField(() => String, {
    description: 'As its host typed it. Once that is erased or removed, its game and its format.',
  })
  @Access('anyone')
  @SameForEveryone()
  async name(@Parent() { state: { name, settings } }: TournamentModel) {
    const title = this.games.find(settings.game)?.title ?? settings.game;
    return (name && (await this.texts.read(name))) ?? `${title} ${settings.format === 'ARENA' ? 'arena' : 'Swiss'}`;
  }

  @ResolveField(() => GameModel, { description: 'What is played.' })
  @Access('anyone')
  @SameForEveryone()
  game(@Parent() { state }: TournamentModel) {
    return new GameModel(state.settings.game, this.games.find(state.settings.game));
  }

  @ResolveField(() => Profile, { nullable: true, description: 'Who opened it. Null while playersHidden.' })
  @Access('anyone')
  @SameForEveryone()
  host(@Parent() { state, playersHidden }: TournamentModel) {
    return playersHidden ? null : this.profiles.known(state.host);
  }

  @ResolveField(() => PlacingConnection, { description: 'Best first. Those who have withdrawn keep their points.' })
  @Access('anyone')
  @SameForEveryone()
  async standings(@Parent() { folded, shownStandings }: TournamentModel, @Args() page: PageArgs) {
    const read = (limit: number, after: number | null) =>
      Promise.resolve(shownStandings.slice(after ?? 0, (after ?? 0) + limit));
    return mapPage(await readPage(page, BY_RANK, read), (standing) => new PlacingModel(folded, standing));
  }

  @ResolveField(() => PlacingModel, { nullable: true, description: "One player's line of the standings." })
  @Access('anyone')
  @SameForEveryone()
  placing(@Parent() tournament: TournamentModel, @IdArg('accountId') account: string) {
    return tournament.placingOf(account);
  }

  @ResolveField(() => [TableModel], { description: 'The matches in play, those of the leaders first.' })
  @Access('anyone')
  @SameForEveryone()
  tables(
    @Parent() tournament: TournamentModel,
    @OptionalArg('first', Int, `10 by default, and at most ${MAX_TABLES}.`) first: Maybe<number>,
  ): TableModel[] {
    const { players, tables } = tournament.state;
    const wanted = within(first ?? 10, 'first', 0, MAX_TABLES);
    const matches = new Set(tournament.shownStandings.map(({ player }) => player.match).filter((id) => id !== null));
    return [...matches].slice(0, wanted).map((matchId) => {
      const seated = tables.find(({ match }) => match === matchId)?.players ?? [];
      return { matchId, players: seated.flatMap((each) => tournament.placingOf(itemAt(players, each).account) ?? []) };
    });
  }

  @ResolveField(() => MatchConnection, { description: 'Those that the caller may see, newest first.' })
  @Access('anyone')
  matches(
    @Context() request: ApiRequest,
    @Parent() { id }: TournamentModel,
    @OptionalArg('status', MatchStatusEnum) status: Maybe<MatchStatus>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindMatches(request, { tournament: id, status }, page));
  }
}

@Resolver(() => SeenMatch)
export class MatchTournamentResolver {
  constructor(private readonly tournaments: Tournaments) {}

  @ResolveField(() => TournamentModel, { nullable: true, description: 'The tournament that started it, as it is now.' })
  @Access('anyone')
  async tournament(@Context() request: ApiRequest, @Parent() { summary }: SeenMatch) {
    const tournament = await this.tournaments.load(summary.terms.tournament ?? '', request.pace);
    return tournament && TournamentModel.for(request, tournament);
  }
}
