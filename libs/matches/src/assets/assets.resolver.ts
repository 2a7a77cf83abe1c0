import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, IdArg } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { BuildModel, findBuild } from '../builds/build.model';
import { Games } from '../games';
import { GameModel } from '../models';
import { SeenMatch } from '../seen-match';
import { Assets, GameAssets } from './assets';

@Resolver(() => GameModel)
export class GameAssetsResolver {
  constructor(
    private readonly games: Games,
    private readonly files: Assets,
  ) {}

  @ResolveField(() => String, { nullable: true, description: 'One line about it, from its package.json.' })
  @Access('anyone')
  description(@Parent() { id }: GameModel) {
    return this.games.hosted.find(({ game }) => game.id === id)?.description;
  }

  @ResolveField(() => String, { nullable: true, description: 'The hash of the rules to which `assets` belong.' })
  @Access('anyone')
  build(@Parent() { id }: GameModel) {
    return this.games.find(id)?.build;
  }

  @ResolveField(() => GameAssets, { description: 'Its files for browsers.' })
  @Access('anyone')
  assets(@Parent() { id }: GameModel) {
    return this.files.of(id);
  }
}

@Resolver(() => SeenMatch)
export class MatchAssetsResolver {
  constructor(private readonly files: Assets) {}

  @ResolveField(() => GameAssets, {
    description: "Its game's files for browsers, in the version that shows this match.",
  })
  @Access('anyone')
  async assets(@Parent() seen: SeenMatch) {
    const { game, hash } = await seen.pin();
    return this.files.ofBuild(game, hash);
  }
}

@Resolver(() => BuildModel)
export class BuildAssetsResolver {
  constructor(
    private readonly store: EventStore,
    private readonly files: Assets,
  ) {}

  @Query(() => BuildModel, { nullable: true, description: 'A build that the store keeps, such as a record names.' })
  @Access('anyone')
  build(@IdArg('game') game: string, @Args('hash') hash: string) {
    return findBuild(this.store.sql, game, hash);
  }

  @ResolveField(() => GameAssets, { description: 'The newest files for browsers that came with it.' })
  @Access('anyone')
  assets(@Parent() { gameId, hash }: BuildModel) {
    return this.files.ofBuild(gameId, hash);
  }
}
