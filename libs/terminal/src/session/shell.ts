import type { Client } from 'rollbook/client';
import { createContext, use, type ReactNode } from 'react';
import type { LocalGame } from '../game-screen/local-game';
import type { Terminal } from '../screen/terminal';
import type { Question } from '../widgets/prompt';
import type { Exit } from './exit';
import type { Account, GameInfo } from './open-session';

export type Route =
  | { readonly at: 'home' }
  | { readonly at: 'game'; readonly id: string }
  | { readonly at: 'lobby'; readonly id: string }
  | { readonly at: 'match'; readonly id: string };

/** An error whose message is for the player. Thrown in an `attempt`, it is shown on the bottom line like a refusal. */
export class UserError extends Error {}

/** Messages, questions and dialogs, which are drawn over any screen. These functions never change. */
export interface Overlays {
  /** One line at the bottom, until the next key. */
  readonly showError: (text: string) => void;
  /** The same, for a message that is no error. */
  readonly showNotice: (text: string) => void;
  /** Shows a failed request or a UserError. Any other error is a bug, and is thrown again. */
  readonly report: (error: unknown) => void;
  /** Runs a command while keys wait, and resolves to whether it worked. */
  readonly attempt: (work: () => Promise<unknown>) => Promise<boolean>;
  /** Asks for a line of text on the bottom line. */
  readonly ask: (question: Question) => void;
  readonly show: (dialog: (close: () => void) => ReactNode) => void;
  /** Only the key Y agrees. */
  readonly confirm: (title: string, text: string, agree: () => unknown) => void;
  /** Closes the dialog and the question. */
  readonly closeAll: () => void;
}

export interface Shell extends Overlays {
  readonly client: Client;
  readonly games: readonly GameInfo[];
  /** By id: the games that have a screen of their own here. */
  readonly localGames: ReadonlyMap<string, LocalGame>;
  readonly account: Account | null;
  readonly exit: Exit;
  readonly terminal: Terminal;
  readonly go: (route: Route) => void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('A screen is drawn outside the App.');
  return shell;
}
