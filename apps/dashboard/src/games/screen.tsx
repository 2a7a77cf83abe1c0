import type { ScreenModule } from 'rollbook/react';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Component, useState, type ReactNode } from 'react';
import * as plain from '../play/plain/plain-screen';
import { screenIn } from './screen-module';
import { useGameModule } from './use-game-module';

export interface ShownScreen {
  readonly screen: ScreenModule;
  readonly isPlain: boolean;
  /** Why the game's own screen is not the one on show. */
  readonly failure: Error | null;
  readonly fail: (thrown: unknown) => void;
}

/**
 * The screen at that address, or the plain one if there is none, it cannot be loaded, or it has thrown. Null while it
 * loads. One that has thrown is tried again when `attempt` changes.
 */
export function useScreen(address: string | null | undefined, attempt?: unknown): ShownScreen | null {
  const { data: own, error } = useGameModule(address, screenIn);
  const [thrown, setThrown] = useState<{ error: Error; attempt: unknown }>();
  const failure = error ?? (thrown && thrown.attempt === attempt ? thrown.error : null);
  const fail = (what: unknown) => setThrown({ error: what instanceof Error ? what : new Error(String(what)), attempt });
  const isPlain = !address || failure !== null;
  const screen = isPlain ? plain : own;
  return screen ? { screen, isPlain, failure, fail } : null;
}

/** Goes around all that uses a screen's exports, and reports what they throw. */
export function ScreenBoundary({ shown, children }: { shown: ShownScreen; children: ReactNode }) {
  return shown.isPlain ? children : <Catching onThrow={shown.fail}>{children}</Catching>;
}

class Catching extends Component<{ onThrow: (thrown: unknown) => void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(thrown: unknown) {
    this.props.onThrow(thrown);
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}

export function ScreenFailure({ shown: { failure } }: { shown: ShownScreen }) {
  return (
    failure && (
      <ErrorNote error={new Error(`This game's screen failed, so the plain one is shown. ${String(failure)}`)} />
    )
  );
}
