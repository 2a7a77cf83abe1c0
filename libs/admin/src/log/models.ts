import { ArgsType, Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, Json, SafeInt, type Maybe } from '@rollbook/api';

export const DEFAULT_EVENTS = 100;
export const MAX_EVENTS = 1000;

@ObjectType('StoredEvent', { description: 'An event in the log.' })
@Access('admin')
export class StoredEventModel {
  @Field(() => SafeInt, { description: 'Its place in the log: from 1, with no gaps.' })
  position!: number;

  @Field(() => String, { description: 'Such as "match-<id>".' })
  stream!: string;

  @Field(() => Int, { description: 'Its place in its stream, from 1.' })
  version!: number;

  @Field(() => String, { description: 'A game\'s own types carry its id, as in "chess.PieceMoved".' })
  type!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  at!: number;

  @Field(() => Json, { description: 'Its fields.' })
  data!: object;

  @Field(() => Json, {
    nullable: true,
    description: "On the first event of a match's command: that command, without its action while the match is live.",
  })
  command!: object | null;

  @Field(() => ID, { nullable: true, description: "The account that sent its command; null for the server's own." })
  senderId!: string | null;

  @Field(() => ID, { nullable: true, description: "The id of the request, as the server's logs have it." })
  requestId!: string | null;
}

@ArgsType()
export class LogSearchArgs {
  @Field(() => String, { nullable: true, description: 'Such as "match-<id>".' })
  stream?: Maybe<string>;

  @Field(() => String, { nullable: true, description: 'Such as "chess.PieceMoved".' })
  type?: Maybe<string>;

  @Field(() => ID, { nullable: true, description: 'The account that sent the command.' })
  account?: Maybe<string>;

  @Field(() => DateTime, { nullable: true, description: 'At this time or later.' })
  since?: Maybe<Date>;

  @Field(() => DateTime, { nullable: true, description: 'Before this time.' })
  until?: Maybe<Date>;

  @Field(() => SafeInt, { nullable: true, description: 'A position.' })
  after?: Maybe<number>;

  @Field(() => SafeInt, { nullable: true, description: 'A position.' })
  before?: Maybe<number>;

  @Field(() => Boolean, { nullable: true, description: 'By default the oldest come first.' })
  newestFirst?: Maybe<boolean>;

  @Field(() => Int, { nullable: true, description: `${DEFAULT_EVENTS} by default, and at most ${MAX_EVENTS}.` })
  first?: Maybe<number>;
}
