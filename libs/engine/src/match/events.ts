import { z } from 'zod';
import { hex256 } from '../dice/commitment';
import type { Tagged } from '../game/game';
import { MAX_SEATS } from '../game/game-faults';
import { outcomeSchema } from '../game/outcome';
import { anyJson } from '../game/shapes';
import { BOT_LEVELS } from '../search/levels';
import { NO_RESULT } from './sound-outcome';

export const seatSchema = z.int().min(0).max(MAX_SEATS);
export const instantSchema = z.int().min(0).max(8.64e15).meta({ wide: true });

export const ABANDON_POLICIES = ['BOT', 'ABORT'] as const;
export const ABORT_REASONS = ['ABANDONED', 'ADMIN', 'NO_SHOW'] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];
export const EXTENSION_REASONS = ['OUTAGE', 'ADMIN'] as const;
export const OFFER_KINDS = ['DRAW', 'TAKEBACK', 'PAUSE'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

const seats = z.array(seatSchema);
const seat = seatSchema.describe('Whose seat it is.');
const turn = z.int().describe('The number of the turn, from 1.');
const deadline = instantSchema.describe('When the turn times out, in milliseconds since 1970.');
const lobby = z.string().nullable().describe('The lobby that started the match; null if none did.');
const forfeited = seats.describe('The seats that had resigned or were abandoned.');

const kind = z.enum(OFFER_KINDS).meta({ title: 'OfferKind' }).describe('What was offered.');
const tournament = z.string().optional().describe('The tournament that started the match, if one did.');

export const clockSchema = z
  .object({
    seconds: z.int().min(1).describe('What each seat begins with.'),
    increment: z.int().min(0).describe('The seconds added after each of its turns.'),
  })
  .describe('A bank of time for each seat, in place of a time for each turn.');

const entrant = z.object({
  account: z.string().nullable().describe('Null for a bot.'),
  host: z.boolean().describe('Whether it was the host of the lobby.'),
  seniority: z.int().describe('0 for the oldest account at the table. Bots come last.'),
  level: z
    .enum(BOT_LEVELS)
    .meta({ title: 'BotLevel' })
    .optional()
    .describe('How well its bot plays, if that was chosen.'),
});

/** All that is fixed when a match starts. */
export const termsSchema = z.object({
  id: z.string().describe('The id of the match.'),
  game: z.string().describe('The id of the game.'),
  rulesVersion: z.int().min(1).describe("The version of the game's rules that the match keeps."),
  build: hex256.optional().describe('The build of the game with which it began.'),
  tableVersion: z
    .int()
    .min(1)
    .default(1)
    .describe("The version of the table's rules: clocks, stand-ins and resigning."),
  options: anyJson.describe("The game's options."),
  seats: z
    .array(entrant.meta({ title: 'Entrant', description: 'Who sits in a seat.' }))
    .max(MAX_SEATS)
    .describe('By seat.'),
  teams: z.array(seats).optional().describe('The seats of each side, if the game has partners that all know of.'),
  commitment: hex256.describe('SHA-256 of the secret.'),
  entropy: z.array(hex256).describe('SHA-256 of each text that a player added to the seed.'),
  turnSeconds: z.int().min(1).nullable().describe('The length of a turn; null with a clock, or with no limit.'),
  clock: clockSchema.optional(),
  onAbandon: z
    .enum(ABANDON_POLICIES)
    .meta({ title: 'AbandonPolicy', description: 'What happens when a seat misses two turns in a row.' }),
  lobby,
  tournament,
  private: z.boolean().describe('Whether only its players and admins may see it.'),
  rated: z.boolean().describe('Whether it counts for ratings.'),
  daily: z.string().nullable().describe('The day of a daily challenge, as YYYY-MM-DD.'),
});

const waiting = {
  toAct: seats.describe('The seats that may act now.'),
  bots: seats.describe('Those of them that bots play.'),
  standIns: seats.describe('Those of them that a bot plays until their players return.'),
};

/** Only in a match with a clock. */
const banks = {
  banks: z.array(instantSchema).optional().describe('With a clock, by seat: the milliseconds that it has left now.'),
  limit: instantSchema.optional().describe('With a clock: when the turn times out whatever the banks hold.'),
};

function event<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  description: string,
  fields: Fields,
) {
  return z.object({ type: z.literal(type), ...fields }).describe(description);
}

/** The events that every match can have, whatever its game. None holds a secret. */
export const tableEventUnion = z.discriminatedUnion('type', [
  event('MatchStarted', 'The first event of every match.', termsSchema.shape),
  event('TurnBegan', 'The clock started again.', { turn, deadline, ...waiting, ...banks }),
  event('WaitingChanged', 'The match waits for other seats, in the same turn.', {
    ...waiting,
    turn: turn.optional().describe('With a clock, or after a pause: the number of the turn.'),
    deadline: deadline.optional().describe('With a clock, or after a pause: when time next runs out.'),
    ...banks,
  }),
  event('TurnTimedOut', 'Time ran out. The actions that are played for the seats follow.', {
    turn,
    seats: seats.describe('The seats that were to act.'),
    missed: seats.describe('Those of them whose players did nothing in the whole turn.'),
  }),
  event('DeadlineExtended', 'Time was added to the turn.', {
    turn,
    deadline,
    reason: z.enum(EXTENSION_REASONS).describe('Why time was added.'),
    ...banks,
  }),
  event('BuildChanged', 'An admin moved the match to a build that decides all its events alike.', {
    build: hex256.describe('The hash of that build.'),
  }),
  event('BotStoodIn', 'A bot plays the seat until its player returns.', { seat }),
  event('PlayerReturned', 'A player took the seat back from a bot.', { seat }),
  event('SeatResigned', 'A player gave up.', { seat }),
  event('FlagFell', "A seat forfeited for time: its bank is empty, or it let a tournament's first turn pass.", {
    seat,
  }),
  event('OfferMade', 'A player offered a draw, a takeback or a pause.', {
    kind,
    seat,
    asked: seats.describe('The seats whose players must accept it.'),
  }),
  event('OfferAccepted', 'A player accepted the offer. After the last, it is carried out.', { kind, seat }),
  event('OfferDeclined', 'A seat declined the offer, or withdrew it.', { kind, seat }),
  event('OfferLapsed', 'The match moved on before all had accepted the offer.', { kind }),
  event('ActionsTakenBack', "The game went back to before a seat's last action. Its events since then are void.", {
    seat,
    to: z.int().describe('The version after which the game stood as it does now.'),
  }),
  event('MatchPaused', 'All clocks stopped, and nobody may act.', {
    until: instantSchema.nullable().describe("When it resumes by itself. Null for an admin's pause."),
  }),
  event('MatchResumed', 'The pause is over.', {
    seat: seatSchema.nullable().describe("Whose player resumed it. Null for an admin, or for the pause's own end."),
  }),
  event('MatchEnded', 'The last event of a match that was played to its end.', {
    ...outcomeSchema.shape,
    forfeited,
    lobby,
    tournament,
    noShows: seats.optional().describe('In a tournament: the seats whose time ran out, and that never moved.'),
  }),
  event('MatchAborted', 'The last event of a match that has no result.', {
    reason: z.enum(ABORT_REASONS).describe('Why the match was aborted.'),
    forfeited: seats.describe(
      'The seats that had resigned or were abandoned; for NO_SHOW, also those that never moved.',
    ),
    resigned: seats.optional().describe('For NO_SHOW: those of them that had resigned, whose loss is rated.'),
    lobby,
    tournament,
  }),
]);

/**
 * Parses a stored event. Rollbook 0.1.0 let a game store any outcome, and seats as strings, so those are repaired
 * first.
 */
export const tableEventSchema = z.preprocess((event: Record<string, unknown>) => {
  if (event.type === 'MatchEnded') return outcomeSchema.safeParse(event).success ? event : { ...event, ...NO_RESULT };
  if (!Array.isArray(event.toAct) || event.toAct.every(Number.isInteger)) return event;
  const numbers = (list: unknown) => (Array.isArray(list) ? list.map(Number) : list);
  return { ...event, toAct: numbers(event.toAct), bots: numbers(event.bots), standIns: numbers(event.standIns) };
}, tableEventUnion);

export type Terms = z.infer<typeof termsSchema>;
export type ClockTerms = z.infer<typeof clockSchema>;
export type TableEvent = z.infer<typeof tableEventUnion>;
export type Waiting = Pick<Extract<TableEvent, { type: 'WaitingChanged' }>, keyof typeof waiting>;

export type MatchEvent<Event extends Tagged = Tagged> = TableEvent | { readonly type: 'Played'; readonly event: Event };
