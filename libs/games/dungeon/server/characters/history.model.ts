import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, SafeInt } from 'rollbook/server';
import { epitaphOf, type Death } from '../../rules';
import { DeathCauseEnum, EnemyTypeEnum, RunResultEnum } from './enums';

@ObjectType('Death', { description: 'How and where a character died.' })
@Access('anyone')
export class DeathModel {
  @Field(() => DeathCauseEnum, { description: 'What took its last hit point.' })
  cause!: string;

  @Field(() => String, { description: 'All of it in a sentence.' })
  epitaph!: string;

  @Field(() => EnemyTypeEnum, { nullable: true, description: 'The enemy that struck the blow.' })
  enemy!: string | null;

  @Field(() => String, { nullable: true, description: 'The item that was fatal to take on or to give up.' })
  itemName!: string | null;

  @Field(() => Int, { nullable: true, description: 'The number of the run; null between runs.' })
  run!: number | null;

  @Field(() => Int, { nullable: true, description: 'The number of the room; null between runs.' })
  room!: number | null;

  @Field(() => String, { nullable: true, description: 'The name of the room; null between runs.' })
  roomName!: string | null;
}

export function deathModel(death: Death): DeathModel {
  const { item, room } = death;
  const place = { room: room?.number ?? null, roomName: room?.name ?? null };
  return { ...death, ...place, itemName: item?.name ?? null, epitaph: epitaphOf(death) };
}

@ObjectType('Run', { description: "One dungeon in a character's life. Its result and counts are null while it lasts." })
@Access('anyone')
export class RunModel {
  @Field(() => Int, { description: "From 1, over the character's life." })
  number!: number;

  @Field(() => Int, { description: 'The difficulty of its first room.' })
  difficulty!: number;

  @Field(() => DateTime, { description: 'When it started.' })
  startedAt!: number;

  @Field(() => DateTime, { nullable: true, description: 'When it ended.' })
  endedAt!: number | null;

  @Field(() => RunResultEnum, { nullable: true, description: 'How it ended.' })
  result!: string | null;

  @Field(() => Int, { nullable: true, description: 'How many different rooms were entered.' })
  roomsVisited!: number | null;

  @Field(() => Int, { nullable: true, description: 'How many enemies were defeated.' })
  enemiesDefeated!: number | null;

  @Field(() => SafeInt, { nullable: true, description: 'The coins that they dropped.' })
  coinsWon!: number | null;

  @Field(() => SafeInt, { nullable: true, description: 'The XP that it added: 0 unless it was finished.' })
  xpWon!: number | null;
}

export const RunConnection = connectionOf(RunModel, 'Run');
