import type { Client } from 'rollbook/client';
import { createContext, use, type ReactNode } from 'react';
import type { Terminal } from '../screen/terminal';
import type { Question } from '../widgets/prompt';
import type { Exit } from './exit';
import type { Account, GameInfo } from './greet';

export type Place =
  | { readonly at: 'home' }
  | { readonly at: 'game'; readonly id: string }
  | { readonly at: 'lobby'; readonly id: string }
  | { readonly at: 'match'; readonly id: string };

/** A mistake that the client finds itself. Like a refusal, it gets one line. */
export class Mistake extends Error {}

/** What speaks to the player from above any screen. Its functions never change. */
export interface Voice {
  /** One line at the bottom, until the next key. */
  readonly complain: (text: string) => void;
  /** The same, for news that is no complaint. */
  readonly inform: (text: string) => void;
  /** Tells of a failed request or a Mistake. Any other error is a bug, and is thrown again. */
  readonly report: (error: unknown) => void;
  /** Runs a command while keys wait, and resolves to whether it worked. */
  readonly attempt: (work: () => Promise<unknown>) => Promise<boolean>;
  readonly ask: (question: Question) => void;
  readonly show: (dialog: (close: () => void) => ReactNode) => void;
  readonly confirm: (title: string, text: string, agree: () => unknown) => void;
  /** Closes the dialog and the question. */
  readonly hush: () => void;
}

export interface Shell extends Voice {
  readonly client: Client;
  readonly games: readonly GameInfo[];
  readonly account: Account | null;
  readonly exit: Exit;
  readonly terminal: Terminal;
  readonly go: (place: Place) => void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('A screen is drawn outside the App.');
  return shell;
}
