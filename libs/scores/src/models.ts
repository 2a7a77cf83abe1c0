import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';
import { GameModel, SeenMatch } from '@rollbook/matches';

@ObjectType({ description: "A player's best on one board." })
@Access('anyone')
export class HighScore {
  @Field(() => Int, { description: 'From 1. Of two equal scores, the earlier ranks higher.' })
  rank!: number;

  @Field(() => Float, { description: "In the game's own measure." })
  score!: number;

  @Field(() => DateTime, { description: 'When its match ended.' })
  achievedAt!: number;

  @Field(() => SeenMatch, {
    nullable: true,
    description: "The match, to replay or verify. Null for another player's challenge while its day lasts.",
  })
  match!: SeenMatch | null;

  accountId!: string;
}

export const HighScoreConnection = connectionOf(HighScore, 'HighScore');

@ObjectType({ description: 'One day of a game, on which every player gets the same levels and one try.' })
@Access('anyone')
export class DailyChallenge {
  @Field(() => GameModel, { description: 'What is played.' })
  game!: GameModel;

  @Field(() => String, { description: 'In UTC, as YYYY-MM-DD.' })
  day!: string;

  @Field(() => DateTime, { description: 'When the day ends. What is played later does not count.' })
  endsAt!: number;
}
