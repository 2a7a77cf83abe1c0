import { z } from 'zod';
import { hex256 } from '../dice/commitment';
import type { Tagged } from '../game/game';
import { MAX_SEATS } from '../game/game-faults';
import { outcomeSchema } from '../game/outcome';

export const seatSchema = z.int().min(0).max(MAX_SEATS);
export const instantSchema = z.int().min(0).max(8.64e15);
const seats = z.array(seatSchema);

export const ABANDON_POLICIES = ['BOT', 'ABORT'] as const;
export const ABORT_REASONS = ['ABANDONED', 'ADMIN'] as const;
export const EXTENSION_REASONS = ['OUTAGE', 'ADMIN'] as const;

/** All that is fixed when a match starts. */
export const termsSchema = z.object({
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int().min(1),
  options: z.unknown(),
  /** An account of null is a bot. */
  seats: z.array(z.object({ account: z.string().nullable(), host: z.boolean(), seniority: z.int() })).max(MAX_SEATS),
  commitment: hex256,
  entropy: z.array(hex256),
  /** Null: no clock. */
  turnSeconds: z.int().min(1).nullable(),
  onAbandon: z.enum(ABANDON_POLICIES),
  lobby: z.string().nullable(),
  private: z.boolean(),
  rated: z.boolean(),
  /** The day of a daily challenge, as YYYY-MM-DD. */
  daily: z.string().nullable(),
});

/** Who the match waits for. `bots` and `standIns` are those of `toAct` that the server plays. */
const waiting = { toAct: seats, bots: seats, standIns: seats };

/** The events that every match can have, whatever its game. None holds a secret. */
export const tableEventSchema = z.discriminatedUnion('type', [
  termsSchema.extend({ type: z.literal('MatchStarted') }),
  z.object({ type: z.literal('TurnBegan'), turn: z.int(), deadline: instantSchema, ...waiting }),
  z.object({ type: z.literal('WaitingChanged'), ...waiting }),
  z.object({ type: z.literal('TurnTimedOut'), turn: z.int(), seats, missed: seats }),
  z.object({
    type: z.literal('DeadlineExtended'),
    turn: z.int(),
    deadline: instantSchema,
    reason: z.enum(EXTENSION_REASONS),
  }),
  z.object({ type: z.literal('BotStoodIn'), seat: seatSchema }),
  z.object({ type: z.literal('PlayerReturned'), seat: seatSchema }),
  z.object({ type: z.literal('SeatResigned'), seat: seatSchema }),
  outcomeSchema.extend({
    type: z.literal('MatchEnded'),
    /** The seats that had resigned or were abandoned. */
    forfeited: seats,
    lobby: z.string().nullable(),
  }),
  z.object({
    type: z.literal('MatchAborted'),
    reason: z.enum(ABORT_REASONS),
    forfeited: seats,
    lobby: z.string().nullable(),
  }),
]);

export type Terms = z.infer<typeof termsSchema>;
export type TableEvent = z.infer<typeof tableEventSchema>;
export type Waiting = Pick<Extract<TableEvent, { type: 'WaitingChanged' }>, keyof typeof waiting>;

export type MatchEvent<Event extends Tagged = Tagged> = TableEvent | { readonly type: 'Played'; readonly event: Event };
