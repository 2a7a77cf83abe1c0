import type { ScreenModule } from 'rollbook/react';
import { ErrorNote } from '@rollbook/react/ui/states';
import { useState, type ReactNode } from 'react';
import { asError, Catching } from './catching';
import * as plain from './plain/plain-screen';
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
  const fail = (what: unknown) => setThrown({ error: asError(what), attempt });
  const isPlain = !address || failure !== null;
  const screen = isPlain ? plain : own;
  return screen ? { screen, isPlain, failure, fail } : null;
}

/** Goes around all that uses a screen's exports, and reports what they throw. */
export function ScreenBoundary({ shown, children }: { shown: ShownScreen; children: ReactNode }) {
  return shown.isPlain ? children : <Catching onThrow={shown.fail}>{children}</Catching>;
}

export function ScreenFailure({ shown: { failure } }: { shown: ShownScreen }) {
  return (
    failure && (
      <ErrorNote error={new Error(`This game's screen failed, so the plain one is shown. ${String(failure)}`)} />
    )
  );
}
