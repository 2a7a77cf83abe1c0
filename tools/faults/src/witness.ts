import { isDeepStrictEqual } from 'node:util';
import { ErrorLog } from './error-log';

export interface Moment {
  readonly id: string;
  readonly status: string;
  readonly version: number;
  readonly toAct: readonly number[];
  readonly view: unknown;
}

export interface SeenTournament {
  readonly version: number;
  readonly format: 'ARENA' | 'SWISS';
  readonly status: string;
  readonly endsAt: string | null;
  readonly standings: { readonly nodes: readonly { points: number; played: number; account: { id: string } }[] };
  readonly tables: readonly { matchId: string; players: readonly { account: { id: string } }[] }[];
}

export interface HeardEvent {
  readonly version: number;
  readonly type: string;
  readonly at: string;
}

/** Stands for one event of a stream, of this type and with at least these fields. */
export interface ExpectedEvent {
  readonly stream: string;
  readonly type: string;
  readonly data?: Readonly<Record<string, unknown>>;
}

export type Occurrence =
  | 'commands in flight'
  | 'views compared'
  | 'purchases'
  | 'turns handed to bots'
  | 'upgrades'
  | 'team wins'
  | 'deserted matches'
  | 'flags'
  | 'pauses'
  | 'outages in a pause'
  | 'takebacks'
  | 'draws'
  | 'invitations'
  | 'guests registered'
  | 'Swiss results'
  | 'arena results';

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** What the clients were told, to be held against the database afterwards. */
export class Witness {
  /** How many commands were answered without an error, and how many are waiting for an answer now. */
  acknowledged = 0;
  unanswered = 0;
  /** The acknowledged commands whose ids the run chose. */
  readonly commands: { account: string; commandId: string }[] = [];
  /** The acknowledged actions, with the version that the answer gave. */
  readonly actions: { match: string; version: number; action: unknown }[] = [];
  readonly expected: ExpectedEvent[] = [];
  readonly subscribers: { match: string; heard: HeardEvent[] }[] = [];
  /** Each time that a subscriber had another match than a query gave for the same version. */
  readonly mismatches: { match: string; version: number; followed: unknown; queried: unknown }[] = [];
  /** Matches that nobody plays, so that only timeouts can end them. */
  readonly deserted: string[] = [];
  /** By id: each as it was last seen. */
  readonly tournaments = new Map<string, SeenTournament>();
  /** For each guest who was invited to one match: the kinds of the notifications that it was shown, by their ids. */
  readonly inboxes: { account: string; shown: Map<string, string> }[] = [];
  /** Each must get a link by mail. */
  readonly addresses: string[] = [];
  readonly counts = new Map<Occurrence, number>();
  /** Errors that no fault excuses. */
  readonly surprises = new ErrorLog();

  countOf(what: Occurrence): number {
    return this.counts.get(what) ?? 0;
  }

  count(what: Occurrence, times = 1): void {
    this.counts.set(what, this.countOf(what) + times);
  }

  async answerTo<Result>(command: Promise<Result>): Promise<Result> {
    this.unanswered++;
    const result = await command.finally(() => this.unanswered--);
    this.acknowledged++;
    return result;
  }

  /** Only two of the same version can be compared. */
  compare(followed: Moment | undefined, queried: Moment): void {
    const { id, version } = queried;
    if (followed?.version !== version) return;
    this.count('views compared');
    if (
      !(['status', 'toAct', 'view'] as const).every((key) =>
        isDeepStrictEqual(asJson(followed[key]), asJson(queried[key])),
      )
    )
      this.mismatches.push({ match: id, version, followed, queried });
  }

  expect(what: Occurrence, event: ExpectedEvent): void {
    this.count(what);
    this.expected.push(event);
  }
}
