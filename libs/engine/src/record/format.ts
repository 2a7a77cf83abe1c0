import { z } from 'zod';
import { hashText, hex256 } from '../dice/commitment';
import type { Game } from '../game/game';
import { causeSchema } from '../match/commands';
import { encodeEvent } from '../match/encoding';
import type { Terms } from '../match/events';
import type { Entry, Match } from '../match/match';

export const RECORD_FORMAT = 'rollbook-record';
export const RECORD_FORMAT_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  formatVersion: z.literal(RECORD_FORMAT_VERSION),
  match: z.string(),
  game: z.string(),
  /** The build on which the match ran when the record was written. */
  build: hex256.optional(),
  commitment: hex256,
  secret: hex256,
  /** How many lines follow, so that a cut-off file is noticed. */
  events: z.int().min(1),
  /** For display; nothing proves them. */
  players: z.array(z.string()),
  checksum: hex256.optional(),
});

export const eventLineSchema = z.object({
  version: z.int().min(1),
  at: z.iso.datetime({ offset: true }),
  type: z.string(),
  schemaVersion: z.int().min(1),
  data: z.record(z.string(), z.unknown()),
  cause: causeSchema.optional(),
});

export type RecordHeader = z.infer<typeof headerSchema>;
export type EventLine = z.infer<typeof eventLineSchema>;

/** Covers the terms that can be edited without changing any event. Anyone can work it out, so it is no signature. */
export function checksumOf(terms: Terms): string {
  const { id, commitment, seats, lobby, rated, daily } = terms;
  const accounts = seats.map(({ account }) => account);
  return hashText(JSON.stringify([id, commitment, accounts, lobby, terms.private, rated, daily]));
}

export function headerLine(
  { terms, version }: Match,
  secret: string,
  players: readonly string[],
  build?: string,
): string {
  const header: RecordHeader = {
    format: RECORD_FORMAT,
    formatVersion: RECORD_FORMAT_VERSION,
    match: terms.id,
    game: terms.game,
    build,
    commitment: terms.commitment,
    secret,
    events: version,
    players: [...players],
    checksum: checksumOf(terms),
  };
  return `${JSON.stringify(header)}\n`;
}

export function eventLine(game: Game, { version, at, event, cause }: Entry): string {
  const line: EventLine = { version, at: new Date(at).toISOString(), ...encodeEvent(game, event) };
  return `${JSON.stringify(cause ? { ...line, cause } : line)}\n`;
}
