import { ArgsType, Field, InputType, Int, ObjectType } from '@nestjs/graphql';
import { Access, badInput, within, type Maybe } from '@rollbook/api';
import type { Terms } from 'rollbook/engine';

const DEFAULT_TURN_SECONDS = 300;
const MIN_CLOCK_SECONDS = 5;
const MAX_SECONDS = 14 * 86_400;

/** Either a time for each turn or a clock. It is spread into the terms of a match. */
export type TimeControl = Pick<Terms, 'turnSeconds' | 'clock'>;

@InputType({ description: 'A bank of time for each seat. A seat whose bank is empty forfeits.' })
class ClockInput {
  @Field(() => Int, { description: `What each seat begins with: from ${MIN_CLOCK_SECONDS} seconds to 14 days.` })
  seconds!: number;

  @Field(() => Int, { nullable: true, defaultValue: 0, description: 'The seconds added after each of its turns.' })
  increment?: Maybe<number>;
}

@ObjectType('Clock', { description: 'A bank of time for each seat. A seat whose bank is empty forfeits.' })
@Access('anyone')
export class ClockModel {
  @Field(() => Int, { description: 'What each seat begins with.' })
  seconds!: number;

  @Field(() => Int, { description: 'The seconds added after each of its turns.' })
  increment!: number;
}

@ArgsType()
export class TimeControlForm {
  @Field(() => Int, { nullable: true, description: `From 1 second to 14 days; ${DEFAULT_TURN_SECONDS} by default.` })
  turnSeconds?: Maybe<number>;

  @Field(() => ClockInput, { nullable: true, description: 'In place of turnSeconds.' })
  clock?: Maybe<ClockInput>;
}

/** Checks a form, and fills in the default. */
export function timeControlOf({ turnSeconds, clock }: TimeControlForm): TimeControl {
  if (!clock) return { turnSeconds: within(turnSeconds ?? DEFAULT_TURN_SECONDS, 'turnSeconds', 1, MAX_SECONDS) };
  if (turnSeconds != null) throw badInput('Give either turnSeconds or a clock, not both.');
  return {
    turnSeconds: null,
    clock: {
      seconds: within(clock.seconds, "The clock's seconds", MIN_CLOCK_SECONDS, MAX_SECONDS),
      increment: within(clock.increment ?? 0, "The clock's increment", 0, MAX_SECONDS),
    },
  };
}
