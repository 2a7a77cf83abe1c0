import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, found, IdArg } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { BuildModel, buildTables, countMatchesByBuild, Games, matchesProjection } from '@rollbook/matches';
import { SeenMatch, Visibility } from '@rollbook/matches';
import { Admin, ReasonedArgs } from '../models';
import { GameUpgrades } from './game-upgrades';
import { BuildUse, GameUpgradeModel, StoredGame } from './models';
import { UpgradeGame } from './upgrade-game';
import { UpgradeMatch } from './upgrade-match';

@Resolver(() => Admin)
export class BuildsResolver {
  constructor(
    private readonly store: EventStore,
    private readonly commands: CommandBus,
    private readonly hosted: Games,
    private readonly visibility: Visibility,
  ) {}

  @ResolveField(() => [StoredGame], { description: 'Every game that has been served from this store, by id.' })
  @Access('admin')
  async games(): Promise<StoredGame[]> {
    const rows = await buildTables(this.store.sql).selectFrom('games').selectAll().orderBy('id').execute();
    return rows.map(({ id, current_build: currentBuild }) => {
      const game = this.hosted.find(id);
      return { id, currentBuild, title: game?.title ?? id, served: game !== undefined };
    });
  }

  @Mutation(() => SeenMatch, {
    nullable: true,
    description:
      "Admins only. Moves a match to its game's current build, if that leads to the same events. The answer is null for today's daily challenge.",
  })
  @Access('admin')
  async upgradeMatch(@Context() request: ApiRequest, @IdArg('matchId') id: string, @Args() args: ReasonedArgs) {
    const match = await this.commands.execute(new UpgradeMatch(request.sender(args.commandId), id, args.reason));
    const viewer = this.visibility.viewerOf(match.terms, request.caller);
    return viewer === null ? null : this.visibility.as(match, viewer);
  }

  @Mutation(() => GameUpgradeModel, {
    description:
      "Admins only. Does so for all of a game's matches. It answers at once; `StoredGame.upgrade` shows the progress.",
  })
  @Access('admin')
  async upgradeGame(@Context() request: ApiRequest, @IdArg('game') game: string, @Args() args: ReasonedArgs) {
    const { id } = found(
      (await this.games()).find(({ id }) => id === game),
      'game',
    );
    return this.commands.execute(new UpgradeGame(request.sender(args.commandId), id, args.reason));
  }
}

@Resolver(() => StoredGame)
export class StoredGameResolver {
  constructor(
    private readonly store: EventStore,
    private readonly upgrades: GameUpgrades,
  ) {}

  @ResolveField(() => [BuildUse], { description: 'Newest first.' })
  @Access('admin')
  async builds(@Parent() { id, currentBuild }: StoredGame): Promise<BuildUse[]> {
    const db = await this.store.read(matchesProjection);
    const builds = await buildTables(db)
      .selectFrom('builds')
      .selectAll()
      .where('game', '=', id)
      .orderBy('number', 'desc')
      .execute();
    const faults = await buildTables(db)
      .selectFrom('build_faults')
      .selectAll()
      .where('game', '=', id)
      .orderBy('last_at', 'desc')
      .execute();
    const counts = new Map((await countMatchesByBuild(db, id)).map((count) => [count.hash, count]));
    return builds.map((row) => ({
      build: new BuildModel(row),
      current: row.hash === currentBuild,
      live: counts.get(row.hash)?.live ?? 0,
      ended: counts.get(row.hash)?.ended ?? 0,
      errors: faults
        .filter(({ hash }) => hash === row.hash)
        .map(({ message, count, last_at, last_match }) => ({
          message,
          count,
          lastAt: last_at,
          lastMatchId: last_match || null,
        })),
    }));
  }

  @ResolveField(() => GameUpgradeModel, { nullable: true, description: 'The last attempt to move all its matches.' })
  @Access('admin')
  async upgrade(@Parent() { id }: StoredGame) {
    return (await this.upgrades.load(id))?.state;
  }
}
