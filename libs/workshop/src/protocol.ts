// What the workshop's page and its server say to each other, beside the match API that the seats use.
import { z, type Cause, type Seat, type Viewer } from 'rollbook/engine';

export const LARGEST_FILE_MIB = 64;

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('Start'), seats: z.int(), options: z.unknown(), seed: z.string().max(200) }),
  z.object({ type: z.literal('Open'), text: z.string() }),
  z.object({ type: z.literal('Seek'), version: z.int() }),
  z.object({ type: z.literal('PlayOn') }),
  z.object({ type: z.literal('TimeOut') }),
  z.object({ type: z.literal('SetBot'), seat: z.int().min(0), on: z.boolean() }),
  z.object({ type: z.literal('SaveTest'), name: z.string().trim().max(80) }),
  z.object({
    type: z.literal('ReportScreen'),
    match: z.string(),
    screen: z.string().nullable(),
    message: z.string(),
    stack: z.string(),
  }),
]);
export type Command = z.infer<typeof commandSchema>;

export interface Problem {
  readonly title: string;
  readonly message: string;
  /** From the game's folder. */
  readonly file: string | null;
  readonly line: number | null;
  readonly excerpt: readonly { readonly line: number; readonly text: string }[];
  /** The calls in the author's own files, the innermost first. */
  readonly calls: readonly string[];
}

/** The state, or a viewer's view, on both sides of one event. */
export interface Inspected {
  readonly of: Viewer | 'state';
  readonly before: unknown;
  readonly after: unknown;
  /** As that viewer gets it. */
  readonly event: unknown;
  readonly text: string;
}

export interface PlaySnapshot {
  readonly seed: string;
  readonly options: unknown;
  readonly names: readonly string[];
  readonly bots: readonly Seat[];
  readonly toAct: readonly Seat[];
  readonly hasDeadline: boolean;
  readonly note: string | null;
  /** The event on show, and the last one. */
  readonly version: number;
  readonly length: number;
  /** The last event of the match's setup. */
  readonly setUpAt: number;
  /** The events near the one on show. */
  readonly log: readonly { readonly version: number; readonly text: string; readonly cause: Cause | null }[];
  /** Of the command to which the event on show belongs. */
  readonly cause: Cause | null;
  readonly inspected: readonly Inspected[];
  /** Why the line's remaining actions have no events. */
  readonly stop: { readonly text: string; readonly remaining: number } | null;
}

export interface Snapshot {
  readonly game: {
    readonly id: string;
    readonly title: string;
    readonly seats: { readonly min: number; readonly max: number };
    readonly optionsSchema: unknown;
  } | null;
  readonly play: PlaySnapshot | null;
  readonly problem: Problem | null;
  /** What the last save did. */
  readonly saved: { readonly count: number; readonly text: string } | null;
}

/** What a seat's page must know to open its match. */
export interface Generation {
  /**
   * It changes whenever the match does anything but go forward, so that the pages open it anew. After a save only the
   * part after its slash does.
   */
  readonly id: string;
  /** The hash of the rules, and the address of the screen. */
  readonly rules: string | undefined;
  readonly screen: string | null;
}

/** The API has no log-in, so a match's id says who looks. */
export const matchIdOf = (generation: string, viewer: Seat | string) => `${generation}.${viewer}`;
