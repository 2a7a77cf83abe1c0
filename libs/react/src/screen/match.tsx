import type { Game, SeatNames } from 'rollbook/engine';
import { createContext, use } from 'react';
import { ErrorNote } from '../ui/states';
import type { ActionOf, EventOf, ViewOf } from './props';

export interface LogEntry<G extends Game = Game> {
  readonly version: number;
  /** The event as a sentence. */
  readonly text: string;
  readonly event: EventOf<G>;
  /** Whether it happened while the page was open. */
  readonly live: boolean;
}

/** What a screen can know of its match beyond its props. */
export interface MatchInfo<G extends Game = Game> {
  readonly id: string;
  /** The number of events so far. */
  readonly version: number;
  /** Whether this is a moment of a replay, where nobody acts and any other moment may come next. */
  readonly replay: boolean;
  readonly ended: boolean;
  /** Whether the match waits for the viewer. */
  readonly myTurn: boolean;
  /** Whether the outcome of an action is still to be shown. */
  readonly busy: boolean;
  /** When the turn's time is up, in milliseconds by this browser's clock. Null without a limit, and in a replay. */
  readonly deadline: number | null;
  /** By seat, in a match with a clock: the milliseconds when it last stopped or started, and while it runs, its end. */
  readonly banks: readonly { readonly left: number; readonly runsOutAt: number | null }[];
  /** False in rated matches and daily challenges. */
  readonly hintsAllowed: boolean;
  readonly nameOf: SeatNames;
  /** The view before the prop `events`. */
  readonly previousView: ViewOf<G>;
  /** The game's latest events, oldest first. */
  readonly log: readonly LogEntry<G>[];
}

/** Chooses an action when its turn to be sent has come, or gives null to send none. */
export type Intent<G extends Game = Game> = (latest: { view: ViewOf<G>; version: number }) => ActionOf<G> | null;

/** All that the host tells of a match. What goes beyond `MatchInfo` is for this library and the plain screen. */
export interface HostedMatch<G extends Game = Game> extends MatchInfo<G> {
  readonly gameId: string;
  readonly view: ViewOf<G>;
  /** The view as a text picture. A live match has it only while the plain screen is on show. */
  readonly text: string | undefined;
  /** The version to which this page's last action led. */
  readonly actedAt: number;
  /** Why the last action failed. */
  readonly refusal: Error | null;
  readonly act: (action: ActionOf<G> | Intent<G>) => Promise<boolean>;
}

export const MatchContext = createContext<HostedMatch | null>(null);

export function useHostedMatch<G extends Game = Game>(): HostedMatch<G>;
export function useHostedMatch(): HostedMatch {
  const match = use(MatchContext);
  if (!match) throw new Error('This works only inside the screen of a match.');
  return match;
}

/** Why the last action failed, for a screen that omits the host's 'refusal' to show it beside its own controls. */
export function Refusal() {
  const { refusal } = useHostedMatch();
  return refusal && <ErrorNote error={refusal} />;
}
