import { clockSchema } from 'rollbook/engine';
import { z } from 'zod';

export const FORMATS = ['ARENA', 'SWISS'] as const;
export const RESULTS = ['WON', 'DREW', 'LOST', 'FORFEITED', 'BYE', 'VOID'] as const;
export const WITHDRAWALS = ['LEFT', 'NO_SHOW', 'BARRED', 'BUSY'] as const;
export const END_REASONS = [
  'COMPLETED',
  'TOO_FEW_PLAYERS',
  'NO_PAIRING_LEFT',
  'GAME_UNAVAILABLE',
  'HOST',
  'ADMIN',
] as const;

const account = z.string();

const settingsSchema = z.object({
  game: z.string(),
  options: z.unknown(),
  format: z.enum(FORMATS),
  startsAt: z.number(),
  /** An arena's minutes, or the rounds of a Swiss. */
  length: z.int(),
  seats: z.int(),
  rated: z.boolean(),
  /** The id of a password's hash. */
  password: z.string().nullable(),
  turnSeconds: z.int().nullable(),
  clock: clockSchema.optional(),
});

export const tournamentEventSchema = z.discriminatedUnion('type', [
  /** `name` is the id of a text. */
  z.object({ type: z.literal('TournamentOpened'), settings: settingsSchema, host: account, name: z.string() }),
  z.object({ type: z.literal('TournamentNameRemoved') }),
  z.object({ type: z.literal('TournamentJoined'), account, rating: z.int() }),
  z.object({ type: z.literal('TournamentLeft'), account, reason: z.enum(WITHDRAWALS) }),
  z.object({ type: z.literal('TournamentStarted'), game: z.string(), players: z.array(account) }),
  /** A Swiss round. Its matches begin in later commits, a few in each. */
  z.object({ type: z.literal('TournamentRoundPaired'), round: z.int(), tables: z.array(z.array(account)) }),
  z.object({
    type: z.literal('TournamentMatchBegan'),
    match: z.string(),
    /** By seat. */
    players: z.array(account),
    teams: z.array(z.array(z.int())).optional(),
  }),
  /** Every match gets exactly one. With no match it is a bye, or a Swiss pair of whom one could not be seated. */
  z.object({
    type: z.literal('TournamentScored'),
    match: z.string().nullable(),
    round: z.int().nullable(),
    seats: z.array(z.object({ account, result: z.enum(RESULTS), points: z.number() })),
  }),
  /** Its game failed to start a match. */
  z.object({ type: z.literal('TournamentStalled') }),
  /** Sets its timer. */
  z.object({ type: z.literal('TournamentScheduled'), dueAt: z.number().nullable() }),
  z.object({
    type: z.literal('TournamentEnded'),
    status: z.enum(['FINISHED', 'CANCELLED']),
    reason: z.enum(END_REASONS),
    game: z.string(),
    /** The first three, best first. Empty if it was cancelled. */
    podium: z.array(z.object({ account, points: z.number() })),
  }),
]);

export type TournamentEvent = z.infer<typeof tournamentEventSchema>;
export type EventOf<Type extends TournamentEvent['type']> = Extract<TournamentEvent, { type: Type }>;
export type Settings = z.infer<typeof settingsSchema>;
export type Result = (typeof RESULTS)[number];
export type Withdrawal = (typeof WITHDRAWALS)[number];
export type EndReason = (typeof END_REASONS)[number];
