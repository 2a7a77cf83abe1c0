import type { Client } from 'rollbook/client';
import type { ActionOf, EventOf, Game, Seat, ViewOf } from 'rollbook/engine';
import type { ComponentType } from 'react';

/** The props of the default export of terminal.tsx: `ScreenProps<typeof game>`. */
export interface ScreenProps<G extends Game = Game> {
  readonly view: ViewOf<G>;
  /** Whose view it is. Null for a spectator. */
  readonly seat: Seat | null;
  /** Empty unless the player may act now. */
  readonly legalActions: readonly ActionOf<G>[];
  /** By seat. */
  readonly names: readonly string[];
  /** The game's events that led from the view before to this one. None when the match has just been opened. */
  readonly events: readonly EventOf<G>[];
  /** Resolves to whether the action was accepted. Keys wait meanwhile, and a refusal is shown. */
  readonly act: (action: ActionOf<G>) => Promise<boolean>;
}

/** A line under "Play" in the game's menu. */
export interface MenuEntry {
  readonly label: string;
  readonly Dialog: ComponentType<{ readonly close: () => void }>;
  /** Whether it replaces "New game", and "play again" after a solo match. */
  readonly startsMatch?: boolean;
}

/** The exports of terminal.tsx. */
export interface ScreenModule<G extends Game = Game> {
  readonly default: ComponentType<ScreenProps<G>>;
  /** Keys and what they do, for the help page. */
  readonly keys?: readonly (readonly [keys: string, meaning: string])[];
  /** The types of event that the log leaves out. */
  readonly unlogged?: readonly string[];
  /** A screen that works from the view alone spares the server from listing the legal actions. */
  readonly omit?: readonly 'legalActions'[];
  readonly menu?: readonly MenuEntry[];
  /** What "Resume" calls a match, in place of its players. */
  readonly matchName?: (client: Client, matchId: string) => Promise<string | undefined>;
}
