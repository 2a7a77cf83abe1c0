import { ArgsType, Field, ID, Int, registerEnumType } from '@nestjs/graphql';
import { Json, parsed, refused, within, type Maybe } from '@rollbook/api';
import { TimeControlForm, timeControlOf } from '@rollbook/matches';
import { range, teamsOf, type Game } from 'rollbook/engine';
import type { LobbySettings } from './lobby';

const DEFAULT_COUNTDOWN_SECONDS = 30;
const MAX_COUNTDOWN_SECONDS = 600;

export const AbandonPolicy = { BOT: 'BOT', ABORT: 'ABORT' } as const;
registerEnumType(AbandonPolicy, {
  name: 'AbandonPolicy',
  description: 'What happens when a seat misses two turns in a row.',
  valuesMap: {
    BOT: { description: 'A bot stands in until the player returns.' },
    ABORT: { description: 'The match is aborted, and all return to the lobby.' },
  },
});

@ArgsType()
export class LobbyForm extends TimeControlForm {
  @Field(() => ID)
  game!: string;

  @Field(() => Int, { nullable: true, description: "The game's maximum by default." })
  seats?: Maybe<number>;

  @Field(() => String, { nullable: true, description: 'Makes the lobby, and its matches, private.' })
  password?: Maybe<string>;

  @Field(() => Int, {
    nullable: true,
    description: `How long those who are ready wait for the others, in an unrated lobby; ${DEFAULT_COUNTDOWN_SECONDS} by default.`,
  })
  countdownSeconds?: Maybe<number>;

  @Field(() => Boolean, { nullable: true, defaultValue: false, description: 'A match with a bot never counts.' })
  rated?: Maybe<boolean>;

  @Field(() => AbandonPolicy, { nullable: true, description: 'BOT by default.' })
  onAbandon?: Maybe<LobbySettings['onAbandon']>;

  @Field(() => Json, { nullable: true, description: "As the game's optionsSchema describes them." })
  options?: unknown;
}

/** Checks a form against its game, and fills in the defaults. */
export function settingsOf(game: Game, form: Omit<LobbyForm, 'game' | 'password'>): Omit<LobbySettings, 'password'> {
  if (game.seats.max < 2) throw refused('SOLO_GAME', `${game.title} is played alone, with no lobby.`);
  const fewest = Math.max(2, game.seats.min);
  const options = parsed(game.schemas.options, form.options ?? {}, 'An option');
  if (form.rated && !game.ranked(options))
    throw refused('UNRANKED_OPTIONS', 'A match with those options cannot be rated.');
  const maxSeats = within(form.seats ?? game.seats.max, 'seats', fewest, game.seats.max);
  const teams = teamsOf(game, maxSeats, options);
  // A start with fewer would make other sides than the lobby has shown.
  const mustBeFull = range(maxSeats + 1).some((seats) => seats >= fewest && teamsOf(game, seats, options));
  return {
    game: game.id,
    options,
    minSeats: mustBeFull ? maxSeats : fewest,
    maxSeats,
    ...timeControlOf(form),
    countdownSeconds: within(
      form.countdownSeconds ?? DEFAULT_COUNTDOWN_SECONDS,
      'countdownSeconds',
      1,
      MAX_COUNTDOWN_SECONDS,
    ),
    rated: form.rated ?? false,
    onAbandon: form.onAbandon ?? 'BOT',
    ...(teams && { teams }),
  };
}
