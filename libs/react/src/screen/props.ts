import type { ActionOf, EventOf, Game, Seat, ViewOf } from 'rollbook/engine';
import type { ComponentType, ReactNode } from 'react';

export type { ActionOf, EventOf, ViewOf };

/** The props of the default export of screen.tsx: `ScreenProps<typeof game>`. */
export interface ScreenProps<G extends Game = Game> {
  readonly view: ViewOf<G>;
  /** Whose view it is. Null for a spectator. */
  readonly seat: Seat | null;
  /** Empty unless the viewer may act now. */
  readonly legalActions: readonly ActionOf<G>[];
  /** By seat. */
  readonly names: readonly string[];
  /** The game's events that led from the view before to this one. None when the page has just opened. */
  readonly events: readonly EventOf<G>[];
  /** Resolves to whether the action was accepted, and never rejects. Actions are sent in order, one at a time. */
  readonly act: (action: ActionOf<G>) => Promise<boolean>;
}

/** What the host supplies around a screen, or to it, unless the screen's `omit` names it. */
export type HostPart = 'clocks' | 'hint' | 'log' | 'resign' | 'refusal' | 'legalActions';

/** The exports of screen.tsx. */
export interface ScreenModule<G extends Game = Game> {
  readonly default: ComponentType<ScreenProps<G>>;
  /** A hint in words. Default: the action's type and arguments. */
  readonly describeAction?: (action: ActionOf<G>, view: ViewOf<G>) => string;
  /** What a hinted action would cost for good, if anything. The hint then asks before it plays. */
  readonly warnOf?: (action: ActionOf<G>, view: ViewOf<G>) => string | null;
  /** Replaces the result's "Rematch" or "Play again". */
  readonly PlayAgain?: ComponentType;
  /** Pictures for the rules dialog, by the `code` in `howToPlay` that each replaces. */
  readonly symbols?: Readonly<Record<string, ReactNode>>;
  readonly omit?: readonly HostPart[];
}
