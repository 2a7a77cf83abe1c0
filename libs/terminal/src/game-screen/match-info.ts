import type { ActionOf, Game, SeatNames, ViewOf } from 'rollbook/engine';
import { createContext, use } from 'react';
import type { Line, Styled } from '../screen/text';
import type { Hints } from '../widgets/hints';

/** What a screen can know of its match beyond its props. */
export interface MatchInfo<G extends Game = Game> {
  readonly id: string;
  /** Whether the match waits for the player. */
  readonly myTurn: boolean;
  /** Whether the player has resigned or been eliminated. */
  readonly out: boolean;
  readonly nameOf: SeatNames;
  /** The events in sentences, oldest first. All but the latest are dim. */
  readonly log: readonly Styled[];
  readonly chat: readonly Line[];
  /** Both in the order of time, for a screen with room for one pane. */
  readonly logAndChat: readonly Line[];
  /** For several actions in one `attempt`: resolves to the view after the action, and rejects on a refusal. */
  readonly send: (action: ActionOf<G>) => Promise<ViewOf<G>>;
  /** What the game's bot would play. Rejects where hints are not allowed, so call it in an `attempt`. */
  readonly suggest: () => Promise<ActionOf<G>>;
}

/** What the host draws around every screen. */
export interface MatchChrome {
  readonly title: string;
  /** Whose turn it is, and the clock. */
  readonly status: Line;
  /** Adds the keys of every match to a screen's hints, or replaces those once the player cannot act any more. */
  readonly hints: (own: Hints) => Hints;
}

export const MatchInfoContext = createContext<MatchInfo | null>(null);
export const MatchChromeContext = createContext<MatchChrome>({ title: '', status: '', hints: (own) => own });

/** The match that the screen shows: `useMatch<typeof game>()`. */
export function useMatch<G extends Game = Game>(): MatchInfo<G>;
export function useMatch(): MatchInfo {
  const match = use(MatchInfoContext);
  if (!match) throw new Error('useMatch works only inside the screen of a match.');
  return match;
}
