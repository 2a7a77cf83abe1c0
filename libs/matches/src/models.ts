import { Field, Float, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, DateTime, Json, SafeInt } from '@rollbook/api';
import { BOT_LEVELS, jsonSchemaOf, type BotLevel, type Game, type Result } from 'rollbook/engine';
import { rankedOptionsOf } from './ranked-options';

export const MatchStatusEnum = { ACTIVE: 'ACTIVE', FINISHED: 'FINISHED', ABORTED: 'ABORTED' } as const;
registerEnumType(MatchStatusEnum, {
  name: 'MatchStatus',
  description: 'How far a match has got.',
  valuesMap: {
    ACTIVE: { description: 'It is being played.' },
    FINISHED: { description: 'It has an outcome.' },
    ABORTED: { description: 'It ended with no outcome.' },
  },
});

export const AbortReasonEnum = { ABANDONED: 'ABANDONED', ADMIN: 'ADMIN', NO_SHOW: 'NO_SHOW' } as const;
registerEnumType(AbortReasonEnum, {
  name: 'MatchAbortedReason',
  description: 'Why a match was aborted.',
  valuesMap: {
    ABANDONED: { description: 'A player missed two turns in a row, and the lobby had chosen to abort then.' },
    ADMIN: { description: 'An admin aborted it.' },
    NO_SHOW: {
      description:
        "It was rated, and a player's time ran out before their first move. No rating changes, unless its player had resigned.",
    },
  },
});

export const BotLevelEnum = { EASY: 'EASY', NORMAL: 'NORMAL', HARD: 'HARD' } as const;
registerEnumType(BotLevelEnum, { name: 'BotLevel', description: 'How well a bot plays.' });

const SeatResultEnum = { WON: 'WON', DREW: 'DREW', LOST: 'LOST', FORFEITED: 'FORFEITED' } as const;
registerEnumType(SeatResultEnum, {
  name: 'SeatResult',
  description: 'How a match ended for a seat.',
  valuesMap: {
    WON: { description: 'It took first place, alone or with its partners.' },
    DREW: { description: 'It shares first place with another side.' },
    LOST: { description: 'It did not take first place, or did not win its solo match.' },
    FORFEITED: { description: 'Its player resigned, ran out of time or abandoned it, whatever a stand-in achieved.' },
  },
});

@ObjectType('Outcome', { description: 'How a match ended.' })
@Access('anyone')
export class OutcomeModel {
  @Field(() => String, { description: 'A code, such as RESIGNATION.' })
  reason!: string;

  @Field(() => [Int], {
    description: 'The seats that won, or those that drew; none when a solo match is lost. Never a seat that forfeited.',
  })
  winners!: number[];

  @Field(() => [Int], {
    description: 'By seat: 1 is the best, and tied seats share a rank. Those that forfeited share the last.',
  })
  ranks!: number[];

  @Field(() => [Float], {
    description: "By seat, in the game's own measure. All 0 when the match ended before the game had any.",
  })
  scores!: number[];
}

@ObjectType('Seat', { description: 'A place in a lobby or a match.' })
@Access('anyone')
export class SeatModel {
  @Field(() => Int, { description: 'From 0.' })
  index!: number;

  @Field(() => Int, { nullable: true, description: 'From 0, if it has partners. Secret sides are told at the end.' })
  team!: number | null;

  @Field(() => BotLevelEnum, { nullable: true, description: 'For a bot whose level was chosen.' })
  level?: BotLevel | null;

  @Field(() => Boolean, {
    description: 'In a lobby, whether its player is ready. Bots always are, as is all in a match.',
  })
  ready!: boolean;

  @Field(() => Boolean, { description: 'Whether a bot plays it until its player returns.' })
  standIn!: boolean;

  @Field(() => Boolean, { description: 'Whether its player has given up.' })
  resigned!: boolean;

  @Field(() => Boolean, { nullable: true, description: 'Whether it has forfeited for time. Null in a lobby.' })
  outOfTime?: boolean;

  @Field(() => SafeInt, {
    nullable: true,
    description: 'With a clock: what the seat had left when its time last stopped or started.',
  })
  millisecondsLeft?: number | null;

  @Field(() => DateTime, { nullable: true, description: 'With a clock, while its time runs: when its bank is empty.' })
  runsOutAt?: number | null;

  @Field(() => Boolean, { nullable: true, description: "Whether the game's rules have put it out. Null in a lobby." })
  eliminated?: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'Once its match has finished: 1 is the best, and ties share a place.',
  })
  place?: number | null;

  @Field(() => SeatResultEnum, {
    nullable: true,
    description: 'Once its match has finished. In an aborted match, only a seat that forfeited has one.',
  })
  result?: Result | null;

  /** Null for a bot. */
  accountId!: string | null;
}

@ObjectType('Game', { description: 'A game that this server hosts.' })
@Access('anyone')
export class GameModel {
  /** A stored match may be of a game that is not loaded, and then only its id is known. */
  constructor(
    private readonly gameId: string,
    private readonly game: Game | undefined,
  ) {}

  @Field(() => ID, { description: 'Such as "chess".' })
  get id() {
    return this.gameId;
  }

  @Field(() => String, { description: 'Its name.' })
  get title() {
    return this.game?.title ?? this.gameId;
  }

  @Field(() => Int, { description: 'The fewest seats of a match.' })
  get minSeats() {
    return this.game?.seats.min ?? 0;
  }

  @Field(() => Int, { description: 'The most seats of a match.' })
  get maxSeats() {
    return this.game?.seats.max ?? 0;
  }

  @Field(() => [BotLevelEnum], { description: 'The levels of its bot; none if that has only one way to play.' })
  get botLevels() {
    return this.game?.searches ? BOT_LEVELS : [];
  }

  @Field(() => Boolean, { description: 'Whether it has a daily challenge.' })
  get daily() {
    return this.game?.daily ?? false;
  }

  @Field(() => String, { description: 'How to play, in Markdown.' })
  get rules() {
    return this.game?.howToPlay ?? 'This game is not loaded.';
  }

  @Field(() => Json, { description: 'The JSON Schema of its options.' })
  get optionsSchema() {
    return this.game ? jsonSchemaOf(this.game.schemas.options) : {};
  }

  @Field(() => Json, {
    description: 'The part of `optionsSchema` that a daily challenge, or a rated or ranked match, may choose from.',
  })
  get rankedOptionsSchema() {
    return this.game ? rankedOptionsOf(this.game, this.optionsSchema) : {};
  }

  @Field(() => Json, { description: 'The JSON Schema of what `act` takes.' })
  get actionSchema() {
    return this.game ? jsonSchemaOf(this.game.schemas.action) : {};
  }

  @Field(() => Json, { description: 'The JSON Schema of its views.' })
  get viewSchema() {
    return this.game ? jsonSchemaOf(this.game.schemas.view) : {};
  }
}
