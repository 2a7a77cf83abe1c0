import { useState } from 'react';
import { Button } from '@rollbook/react/ui/button';
import type { AnyAction, Table } from './use-table';

/** How a game's screen reads a click whose turn has come. `seen` is the view on which it was made. */
interface Judge<View, Action> {
  readonly parse: (view: unknown) => View;
  /** The action that does what the click asked for, or null if its object has gone. */
  readonly stillMeant: (action: Action, view: View, seen: View) => Action | null;
  /** What it would cost for good, if anything. */
  readonly warnOf: (action: Action, view: View, seen: View) => string | null;
}

export interface Question {
  readonly warning: string;
  readonly agree: () => void;
  readonly dismiss: () => void;
}

/** Plays clicks in their order. One with a warning waits for a second word, or lapses at the player's next action. */
export function useAttempts<View, Action extends AnyAction>(table: Table, judge: Judge<View, Action>) {
  const [asked, setAsked] = useState<{ action: Action; warning: string; version: number } | null>(null);

  function attempt(clicked: Action, agreedTo?: string) {
    const seen = judge.parse(table.match.view);
    setAsked(null);
    void table.act((match) => {
      const view = judge.parse(match.view);
      const action = judge.stillMeant(clicked, view, seen);
      const warning = action && judge.warnOf(action, view, seen);
      if (!action || !warning || warning === agreedTo) return action;
      setAsked({ action, warning, version: match.version });
      return null;
    });
  }

  const question: Question | null =
    asked && table.myTurn && table.actedAt <= asked.version
      ? { warning: asked.warning, agree: () => attempt(asked.action, asked.warning), dismiss: () => setAsked(null) }
      : null;
  return { attempt: (action: Action) => attempt(action), question };
}

export function SecondThought({ question: { warning, agree, dismiss } }: { question: Question }) {
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center justify-end gap-2 rounded-md border-2 border-bad p-3 text-sm"
    >
      <p className="min-w-0 grow basis-60 font-medium wrap-anywhere">{warning}</p>
      <Button tone="danger" onClick={agree}>
        Do it anyway
      </Button>
      <Button autoFocus tone="primary" className="min-w-32" onClick={dismiss}>
        No, wait
      </Button>
    </div>
  );
}
