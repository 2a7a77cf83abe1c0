import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, SafeInt } from '@rollbook/api';
import { BuildModel } from '@rollbook/matches';
import { LISTED_STAYERS } from './game-upgrades';

@ObjectType({ description: 'An error of a build, in the words that its players got. The log has the cause.' })
@Access('admin')
export class BuildError {
  @Field(() => String, { description: 'What went wrong.' })
  message!: string;

  @Field(() => SafeInt, { description: 'How often.' })
  count!: number;

  @Field(() => DateTime, { description: 'When it last happened.' })
  lastAt!: number;

  @Field(() => ID, { nullable: true, description: 'In which match; null if that did not even start.' })
  lastMatchId!: string | null;
}

@ObjectType({ description: 'A build, and how the store uses it.' })
@Access('admin')
export class BuildUse {
  @Field(() => BuildModel, { description: 'Which it is.' })
  build!: BuildModel;

  @Field(() => Boolean, { description: 'Whether new matches take it.' })
  current!: boolean;

  @Field(() => SafeInt, { description: 'Its matches that are in play.' })
  live!: number;

  @Field(() => SafeInt, { description: 'Those that have ended.' })
  ended!: number;

  @Field(() => [BuildError], { description: 'Its latest errors, newest first.' })
  errors!: BuildError[];
}

@ObjectType({ description: 'A match that could not be moved.' })
@Access('admin')
class Stayer {
  @Field(() => ID, { description: 'Which it is.' })
  matchId!: string;

  @Field(() => Int, { nullable: true, description: 'Its first event that differs; null if the new build failed.' })
  differsAt!: number | null;
}

@ObjectType('GameUpgrade', { description: "An attempt to move all of a game's matches to one build." })
@Access('admin')
export class GameUpgradeModel {
  @Field(() => String, { description: 'The hash of that build.' })
  build!: string;

  @Field(() => DateTime, { description: 'When it began.' })
  startedAt!: number;

  @Field(() => Boolean, { description: 'False once every match has been tried.' })
  running!: boolean;

  @Field(() => SafeInt, { description: 'The matches that were on other builds.' })
  total!: number;

  @Field(() => SafeInt, { description: 'Those that have moved.' })
  moved!: number;

  @Field(() => SafeInt, { description: 'Those that could not.' })
  stayed!: number;

  @Field(() => [Stayer], { description: `The first ${LISTED_STAYERS} of those.` })
  stayers!: readonly Stayer[];
}

@ObjectType({ description: 'A game of which the store keeps builds.' })
@Access('admin')
export class StoredGame {
  @Field(() => ID, { description: 'Never changes.' })
  id!: string;

  @Field(() => String, { description: 'Its name, or its id if this node was not given the game.' })
  title!: string;

  @Field(() => Boolean, {
    description: 'Whether this node was given it. If not, its matches play on, and none starts.',
  })
  served!: boolean;

  @Field(() => String, { description: 'The hash of the build that new matches take.' })
  currentBuild!: string;
}
