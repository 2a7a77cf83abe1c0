import type { Game } from 'rollbook/engine';
import { useState } from 'react';
import { Button } from '../ui/button';
import { useHostedMatch } from './match';
import type { ActionOf, ViewOf } from './props';

/** Each is asked just before an action is sent. `view` is the latest, and `seen` the one on which it was chosen. */
interface Checks<G extends Game> {
  /** The action that still does what the player asked for, or null to send none. */
  readonly stillMeant: (action: ActionOf<G>, view: ViewOf<G>, seen: ViewOf<G>) => ActionOf<G> | null;
  /** What it would cost for good, if anything. */
  readonly warnOf: (action: ActionOf<G>, view: ViewOf<G>, seen: ViewOf<G>) => string | null;
}

export interface Question {
  readonly warning: string;
  readonly agree: () => void;
  readonly dismiss: () => void;
}

/**
 * `attempt` is `act` for quick clicks, which may be out of date by the time they are sent. An action with a warning is
 * held back as a `question`, until the player agrees to it or acts otherwise.
 */
export function useAttempts<G extends Game>(checks: Checks<G>) {
  const { view: seen, myTurn, actedAt, act } = useHostedMatch<G>();
  const [asked, setAsked] = useState<{ action: ActionOf<G>; warning: string; version: number } | null>(null);

  function attempt(clicked: ActionOf<G>, agreedTo?: string) {
    setAsked(null);
    void act(({ view, version }) => {
      const action = checks.stillMeant(clicked, view, seen);
      const warning = action && checks.warnOf(action, view, seen);
      if (!action || !warning || warning === agreedTo) return action;
      setAsked({ action, warning, version });
      return null;
    });
  }

  const question: Question | null =
    asked && myTurn && actedAt <= asked.version
      ? { warning: asked.warning, agree: () => attempt(asked.action, asked.warning), dismiss: () => setAsked(null) }
      : null;
  return { attempt: (action: ActionOf<G>) => attempt(action), question };
}

/** Asks the `question` of `useAttempts`. */
export function Confirmation({ question: { warning, agree, dismiss } }: { question: Question }) {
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
