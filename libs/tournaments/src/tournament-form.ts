import { ArgsType, Field, ID, Int } from '@nestjs/graphql';
import { badInput, DateTime, Json, refused, within, type Maybe } from '@rollbook/api';
import { settingsOf as lobbySettingsOf } from '@rollbook/lobbies';
import { TimeControlForm, timeControlOf } from '@rollbook/matches';
import type { Game } from 'rollbook/engine';
import { FormatEnum } from './enums';
import type { Settings } from './rules/events';
import { MAX_ROUNDS } from './rules/swiss';

export const MAX_NAME_LENGTH = 60;
const MAX_MINUTES = 7 * 24 * 60;

@ArgsType()
export class TournamentForm extends TimeControlForm {
  @Field(() => ID, { description: 'A game of several seats.' })
  game!: string;

  @Field(() => String, { description: `At most ${MAX_NAME_LENGTH} characters.` })
  name!: string;

  @Field(() => FormatEnum)
  format!: Settings['format'];

  @Field(() => DateTime, { description: 'Any time in the future.' })
  startsAt!: Date;

  @Field(() => Int, { nullable: true, description: `For an arena: from 1 to ${MAX_MINUTES}.` })
  minutes?: Maybe<number>;

  @Field(() => Int, {
    nullable: true,
    description: `For a Swiss: from 1 to ${MAX_ROUNDS}. It starts only with more players than rounds.`,
  })
  rounds?: Maybe<number>;

  @Field(() => Int, { nullable: true, description: "At each table: the game's fewest by default, and 2 in a Swiss." })
  seats?: Maybe<number>;

  @Field(() => Boolean, { nullable: true, description: 'Unrated by default.' })
  rated?: Maybe<boolean>;

  @Field(() => String, { nullable: true, description: 'Makes the tournament, and its matches, private.' })
  password?: Maybe<string>;

  @Field(() => Json, { nullable: true, description: "As the game's optionsSchema describes them." })
  options?: unknown;
}

/** Checks a form against its game, and fills in the defaults. */
export function settingsOf(game: Game, form: TournamentForm): Omit<Settings, 'password'> {
  const { format, startsAt, seats = null } = form;
  const table = { seats: seats ?? Math.max(2, game.seats.min), rated: form.rated, options: form.options };
  const { options, rated, maxSeats } = lobbySettingsOf(game, table);
  if (format === 'SWISS' && maxSeats !== 2) {
    if (game.seats.min <= 2) throw badInput('A Swiss is played at tables of 2 seats.');
    throw refused('TOO_MANY_SEATS', `A Swiss is played in pairs, and ${game.title} needs ${game.seats.min} seats.`);
  }
  const when = { format, startsAt: startsAt.getTime(), length: lengthOf(form) };
  return { game: game.id, options, rated, seats: maxSeats, ...when, ...timeControlOf(form) };
}

function lengthOf({ format, minutes, rounds }: TournamentForm): number {
  if (format === 'ARENA') {
    if (minutes == null || rounds != null) throw badInput('An arena takes minutes, and no rounds.');
    return within(minutes, 'minutes', 1, MAX_MINUTES);
  }
  if (rounds == null || minutes != null) throw badInput('A Swiss takes rounds, and no minutes.');
  return within(rounds, 'rounds', 1, MAX_ROUNDS);
}
