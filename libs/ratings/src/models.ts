import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';

export const PROVISIONAL_MATCHES = 10;

@ObjectType('Rating', { description: "A player's strength in one game." })
@Access('anyone')
export class RatingModel {
  @Field(() => Int, { description: 'The best estimate. A newcomer begins at 1500.' })
  rating!: number;

  @Field(() => Int, { description: 'Its standard deviation: 500 at first, and less with each match.' })
  deviation!: number;

  @Field(() => Boolean, { description: `Whether it rests on fewer than ${PROVISIONAL_MATCHES} matches.` })
  provisional!: boolean;

  @Field(() => Int, { description: 'The place on the leaderboard, from 1. Equal ratings share one.' })
  rank!: number;

  @Field(() => Int, { description: 'How many rated matches count in it.' })
  matches!: number;

  @Field(() => Int, { description: 'How many of them it won. A shared first place is a draw, and no win.' })
  wins!: number;

  accountId!: string;
  gameId!: string;
}

@ObjectType({ description: "What one match did to one player's rating." })
@Access('anyone')
export class RatingChange {
  @Field(() => Int, { description: "The player's seat." })
  seat!: number;

  @Field(() => Int, { description: 'The place that counted, from 1.' })
  place!: number;

  @Field(() => Boolean, { description: 'Whether the player resigned or abandoned the seat, which is a loss.' })
  forfeited!: boolean;

  @Field(() => Int, { description: 'The rating just before the match ended.' })
  before!: number;

  @Field(() => Int, { description: 'The rating just after.' })
  after!: number;

  @Field(() => Boolean, {
    description: "Whether it has been taken back, since an admin struck out a player's results.",
  })
  struck!: boolean;

  @Field(() => DateTime, { description: 'When the match ended.' })
  at!: number;

  accountId!: string;
  gameId!: string;
  matchId!: string;
}

export const RatingConnection = connectionOf(RatingModel, 'Rating');
export const RatingChangeConnection = connectionOf(RatingChange, 'RatingChange');
