import { z } from 'zod';
import { hex256 } from '../dice/commitment';
import { ABORT_REASONS, EXTENSION_REASONS, instantSchema, OFFER_KINDS, seatSchema } from './events';

const ACTORS = ['PLAYER', 'BOT', 'CLOCK'] as const;

export const actionSchema = z.looseObject({ type: z.string() });

export const matchCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('Act'), seat: seatSchema, by: z.enum(ACTORS), action: actionSchema }),
  z.object({ type: z.literal('ActForHouse'), action: actionSchema }),
  z.object({ type: z.literal('Resign'), seat: seatSchema }),
  z.object({ type: z.literal('TakeSeatBack'), seat: seatSchema }),
  z.object({ type: z.literal('SeatBot'), seat: seatSchema }),
  z.object({ type: z.literal('MakeOffer'), seat: seatSchema, kind: z.enum(OFFER_KINDS) }),
  z.object({
    type: z.literal('AnswerOffer'),
    seat: seatSchema,
    accept: z.boolean(),
    kind: z.enum(OFFER_KINDS).optional(),
  }),
  z.object({ type: z.literal('Resume'), seat: seatSchema }),
  z.object({ type: z.literal('PauseForAdmin') }),
  z.object({ type: z.literal('ResumeForAdmin') }),
  z.object({ type: z.literal('TimeOut'), turn: z.int() }),
  z.object({
    type: z.literal('ExtendDeadline'),
    turn: z.int(),
    deadline: instantSchema,
    reason: z.enum(EXTENSION_REASONS),
  }),
  z.object({ type: z.literal('ChangeBuild'), build: hex256 }),
  z.object({ type: z.literal('Abort'), reason: z.enum(ABORT_REASONS).exclude(['NO_SHOW']) }),
]);

/** What the log keeps beside a command's first event, so that the command can be decided again. */
export const causeSchema = z.object({
  command: z.union([matchCommandSchema, z.object({ type: z.literal('Start') })]),
  /** The dice thrown in the open, as [sides, face]. */
  rolls: z.array(z.tuple([z.int(), z.int()]).readonly()),
  /** On an action that could be taken back if it had not drawn dice, none of them in the open. */
  drew: z.literal(true).optional(),
});

export type MatchCommand = z.infer<typeof matchCommandSchema>;
export type Cause = z.infer<typeof causeSchema>;
