import { z } from 'zod';
import { hex256 } from '../dice/commitment';
import { MAX_SEATS } from '../game/game-faults';
import { actionSchema, matchCommandSchema } from '../match/commands';
import { instantSchema, seatSchema, termsSchema } from '../match/events';

export const LINE_FORMAT = { format: 'rollbook-line', formatVersion: 1 } as const;

/** The time since the action before, where it is not the ten seconds that a local match takes. */
const waitMs = z.int().min(0).optional();

export const lineActionSchema = z.union([
  z.object({ seat: seatSchema, action: actionSchema, waitMs }),
  z.object({ command: matchCommandSchema, waitMs }),
]);

export const lineSchema = z.object({
  game: z.string(),
  seats: z.int().min(1).max(MAX_SEATS),
  options: z.unknown().optional(),
  seed: z.string(),
  /** A match of a server has a secret in place of a seed, a time and terms of its own. */
  secret: hex256.optional(),
  startedAt: instantSchema.optional(),
  terms: termsSchema.extend({ tableVersion: termsSchema.shape.tableVersion.unwrap() }).partial().optional(),
  /** By seat. */
  names: z.array(z.string()).optional(),
  /** What is wrong with this line, for whoever opens it. */
  note: z.string().optional(),
  actions: z.array(lineActionSchema),
});

/** A player's action, or any other command: a bot's action, a resignation, a timeout. */
export type LineAction = z.infer<typeof lineActionSchema>;

/** A line of play: how a match starts, and its actions. It has no events, so any version of the rules can decide it. */
export type Line = z.infer<typeof lineSchema>;

/** JSON, with one action on each line. */
export function writeLine({ actions, ...start }: Line): string {
  const head = JSON.stringify({ ...LINE_FORMAT, ...start }).slice(0, -1);
  return `${head},"actions":[${actions.map((action) => `\n  ${JSON.stringify(action)}`).join(',')}\n]}\n`;
}
