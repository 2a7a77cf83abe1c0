import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, Json, SafeInt } from '@rollbook/api';

@ObjectType({ description: 'What admins may read.' })
@Access('admin')
export class Admin {}

@ObjectType('StoredEvent', { description: 'An event in the log.' })
@Access('admin')
export class StoredEventModel {
  @Field(() => SafeInt, { description: 'Its place in the log: from 1, with no gaps.' })
  position!: number;

  @Field(() => String, { description: 'Such as "match-<id>".' })
  stream!: string;

  @Field(() => Int, { description: 'Its place in its stream, from 1.' })
  version!: number;

  @Field(() => String, { description: 'A game\'s own types carry its id, as in "conquest.BattleFought".' })
  type!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: number;

  @Field(() => Json, { description: 'Its fields.' })
  data!: object;
}

@ObjectType('Projection', { description: 'What keeps one read model up with the log.' })
@Access('admin')
export class ProjectionModel {
  @Field(() => String, { description: 'Such as "lobbies".' })
  name!: string;

  @Field(() => SafeInt, { description: 'The last position that it has passed.' })
  position!: number;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1 during a rebuild, else null.' })
  rebuilding!: number | null;

  @Field(() => String, { nullable: true, description: 'Why it has halted.' })
  error!: string | null;

  @Field(() => SafeInt, { nullable: true, description: 'The position of the event on which it has halted.' })
  errorPosition!: number | null;
}
