import { claimKey, gameKeyOf } from 'rollbook/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Key, PlatformerView } from '../rules';
import { LiveRun } from './live-run';

const BINDINGS: Partial<Record<string, Key>> = {
  ArrowLeft: 'LEFT',
  a: 'LEFT',
  ArrowRight: 'RIGHT',
  d: 'RIGHT',
  ArrowUp: 'JUMP',
  w: 'JUMP',
  ' ': 'JUMP',
  ArrowDown: 'DROP',
  s: 'DROP',
  x: 'SHOOT',
  f: 'SHOOT',
};

/** Plays a run while the page shows it. `confirmed` is the server's latest view. */
export function useLiveRun(id: string, confirmed: PlatformerView) {
  const [run] = useState(() => new LiveRun(id, confirmed));
  useEffect(() => run.reconcile(confirmed), [run, confirmed]);

  useEffect(() => {
    const leaving = new AbortController();
    listen(run, leaving.signal);
    let request = requestAnimationFrame(function draw(now) {
      run.frame(now);
      request = requestAnimationFrame(draw);
    });
    return () => {
      leaving.abort();
      cancelAnimationFrame(request);
      run.pause();
    };
  }, [run]);

  return { run, ...useSyncExternalStore(run.subscribe, run.moment) };
}

function listen(run: LiveRun, signal: AbortSignal): void {
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, listener, { signal });

  on('keydown', (event) => {
    const key = BINDINGS[gameKeyOf(event) ?? ''];
    if (!key) return;
    claimKey(event);
    if (!event.repeat) run.hold(event.code, key);
  });
  on('keyup', ({ code }) => run.release(code));
  on('blur', () => run.pause());
  on('focusin', ({ target }) => target instanceof Element && target.closest('[role=dialog]') && run.pause());
  on('pagehide', () => run.pause());
  document.addEventListener('visibilitychange', () => run.pause(), { signal });
}
