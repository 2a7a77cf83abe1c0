import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access } from '@rollbook/api';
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
  assets(@Parent() { summary }: SeenMatch) {
    return this.files.of(summary.terms.game);
  }
}
