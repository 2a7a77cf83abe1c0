import type { Client } from 'rollbook/client';
import { useMemo } from 'react';
import { useKeyboard } from '../keys/use-keys';
import type { Line } from '../screen/text';
import { useShell, type Overlays } from '../session/shell';

/** What the terminal client does for a game's screen and dialogs. */
export interface Host extends Pick<Overlays, 'attempt' | 'ask' | 'confirm' | 'showError' | 'report'> {
  /** Signed in as the player. */
  readonly client: Client;
  readonly openMatch: (id: string) => void;
  /** Paints lines over the top of the screen at once, until the next call. It is for more frames than Ink can draw. */
  readonly paintOver: (lines: readonly Line[]) => void;
  /** Whether a dialog or a question has the keys just now. */
  readonly isCovered: () => boolean;
  /** Has a task awaited before the player leaves, resigns or quits. Returns the function that takes it back. */
  readonly beforeLeaving: (task: () => Promise<unknown>) => () => void;
}

export function useHost(): Host {
  const { client, attempt, ask, confirm, showError, report, go, terminal, exit } = useShell();
  const { modals } = useKeyboard();
  return useMemo(
    () => ({
      client,
      attempt,
      ask,
      confirm,
      showError,
      report,
      openMatch: (id) => go({ at: 'match', id }),
      paintOver: (lines) => terminal.paintOver(lines),
      isCovered: () => modals.size > 0,
      beforeLeaving(task) {
        exit.tasks.add(task);
        return () => void exit.tasks.delete(task);
      },
    }),
    [client, attempt, ask, confirm, showError, report, go, terminal, exit, modals],
  );
}
