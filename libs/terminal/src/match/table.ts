import type { MatchProgress } from 'rollbook/client';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { Chat } from '../lobby/use-chat';
import type { Line, Styled } from '../screen/text';
import type { Hints } from '../widgets/hints';
import type { Followed } from './use-match';

/** What a game's screen gets. */
export interface Table extends Followed {
  /** Null for a spectator. */
  readonly seat: number | null;
  /** Whether the player may act now. */
  readonly toAct: boolean;
  readonly nameOf: (seat: number) => string;
  /** Sends an action while keys wait, tells of a refusal, and resolves to whether it was accepted. */
  readonly act: (action: unknown) => Promise<boolean>;
  /** Only sends. */
  readonly send: (action: unknown) => Promise<MatchProgress>;
  /** Hands over what the game's bot would play. */
  readonly suggest: (take: (action: unknown) => void) => void;
  /** The events in sentences, oldest first. */
  readonly log: readonly Styled[];
  readonly chat: Chat;
  /** Both, in the order in which they happened, for a screen with room for one pane. */
  readonly logAndChat: readonly Line[];
  /** Whose turn it is, and the clock. */
  readonly status: Line;
  /** The given hints while the player can use them, and otherwise those of a spectator or of an ended match. */
  readonly hints: (own: Hints) => Hints;
}

export interface Seated<View> {
  readonly table: Table;
  readonly view: View;
}

export interface GameScreen {
  readonly blurb: string;
  /** Keys and what they do, for the help page. */
  readonly keys: readonly (readonly [string, string])[];
  /** The types of event that the log leaves out. */
  readonly quiet?: readonly string[];
  /** Takes the place of the options form. */
  readonly NewGame?: (props: { readonly close: () => void }) => ReactNode;
  /** Null for a view that this client cannot read, as from a newer server. */
  readonly draw: (table: Table) => ReactNode;
}

export function drawing<View>(schema: z.ZodType<View>, draw: (seated: Seated<View>) => ReactNode): GameScreen['draw'] {
  // A screen's effects follow the identity of its view, so each is parsed once.
  const parsed = new WeakMap<MatchProgress, View | undefined>();
  return (table) => {
    if (!parsed.has(table.match)) parsed.set(table.match, schema.safeParse(table.match.view).data);
    const view = parsed.get(table.match);
    return view === undefined ? null : draw({ table, view });
  };
}
