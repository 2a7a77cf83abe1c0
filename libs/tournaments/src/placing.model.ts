import { Field, Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf } from '@rollbook/api';
import type { Folded } from '@rollbook/event-store';
import { ResultEnum, WithdrawalEnum } from './enums';
import type { Result } from './rules/events';
import { isOnStreak } from './rules/scoring';
import type { Standing } from './rules/standings';
import { RECENT_RESULTS, type Player, type Tournament } from './rules/tournament';

@ObjectType('Placing', { description: "A player's line in the standings of a tournament." })
@Access('anyone')
export class PlacingModel {
  readonly player: Player;

  constructor(
    readonly folded: Folded<Tournament>,
    private readonly standing: Standing,
  ) {
    this.player = standing.player;
  }

  @Field(() => Int, { description: 'From 1. No two players share one.' })
  get rank() {
    return this.standing.rank;
  }

  @Field(() => Float, { description: 'The sum of its results.' })
  get points() {
    return this.player.points;
  }

  @Field(() => [Float], {
    description: 'In an arena, the mean rating of its rivals. In a Swiss, Buchholz and then Sonneborn-Berger.',
  })
  get tieBreaks() {
    return this.standing.tieBreaks;
  }

  @Field(() => Int, { description: 'In the game, when it joined.' })
  get rating() {
    return this.player.rating;
  }

  @Field(() => Int, { description: 'How many of its matches have counted.' })
  get played() {
    return this.player.played;
  }

  @Field(() => [Float], { description: `The points of its last ${RECENT_RESULTS} results, oldest first.` })
  get recent() {
    const counted = this.player.history.filter(({ result }) => result !== 'VOID');
    return counted.slice(-RECENT_RESULTS).map(({ points }) => points);
  }

  @Field(() => Boolean, { description: 'In an arena: whether its next result counts double.' })
  get onStreak() {
    return isOnStreak(this.folded.state, this.player);
  }

  @Field(() => WithdrawalEnum, { nullable: true, description: 'Null while it takes part.' })
  get withdrawn() {
    return this.player.withdrawn;
  }

  @Field(() => ID, { nullable: true, description: 'The match that it is playing.' })
  get matchId() {
    return this.player.match;
  }
}

export const PlacingConnection = connectionOf(PlacingModel, 'Placing');

@ObjectType('TournamentResult', { description: 'What a match, a bye or a walkover gave one player.' })
@Access('anyone')
export class ResultModel {
  /** Of the others at the table. */
  accounts!: readonly string[];

  @Field(() => ID, { nullable: true, description: 'Null for a bye or a walkover.' })
  matchId!: string | null;

  @Field(() => Int, { nullable: true, description: 'In a Swiss, from 1.' })
  round!: number | null;

  @Field(() => ResultEnum, { description: 'How it went.' })
  result!: Result;

  @Field(() => Float, { description: 'What it added to the standings.' })
  points!: number;
}

export const ResultConnection = connectionOf(ResultModel, 'TournamentResult');

@ObjectType('TournamentTable', { description: 'A match of a tournament that is in play.' })
@Access('anyone')
export class TableModel {
  @Field(() => ID, { description: 'In a private tournament, only its players and admins can open it.' })
  matchId!: string;

  @Field(() => [PlacingModel], { description: 'By seat.' })
  players!: PlacingModel[];
}
