import type { PlatformerView } from '@rollbook/platformer';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useKeyboard } from '../../keys/use-keys';
import { useSize } from '../../screen/window';
import { useShell } from '../../session/shell';
import { LivePlay, type Scene } from './live-play';
import { figuresLine, pictureLines } from './picture';

/** Several looks a tick, so that ticks are drawn evenly. A look that finds nothing new draws nothing. */
const LOOK_MS = 4;

/**
 * Runs the clock of a match. Ink needs a large part of a tick for one frame, so a moving scene is painted over Ink's
 * screen. The scene that is returned is the one at which play last started or stopped.
 */
export function useLivePlay(matchId: string, view: PlatformerView) {
  const { client, exit, report, terminal } = useShell();
  const { modals } = useKeyboard();
  const size = useSize();
  const [play] = useState(() => new LivePlay(client, matchId, view, report));
  const [scene, setScene] = useState<Scene>({ view, status: 'PAUSED', hurt: false });

  const draw = useEffectEvent((next: Scene, before: Scene | undefined) => {
    const moves = next.status === 'PLAYING';
    if (moves) terminal.cover([figuresLine(next.view), ...pictureLines(next.view, next.hurt, size)]);
    if (!moves || before?.status !== 'PLAYING') setScene(next);
  });

  // Ink has drawn the still scene by now, so no older one shows through.
  useLayoutEffect(() => {
    if (scene.status !== 'PLAYING') terminal.cover([]);
  }, [terminal, scene]);

  useEffect(() => play.reconcile(view), [play, view]);
  useEffect(() => {
    let drawn: Scene | undefined;
    const timer = setInterval(() => {
      if (modals.size > 0) play.pause();
      const next = play.frame(performance.now());
      if (next.view === drawn?.view && next.status === drawn.status && next.hurt === drawn.hurt) return;
      draw(next, drawn);
      drawn = next;
    }, LOOK_MS);
    const save = () => play.save();
    exit.chores.add(save);
    return () => {
      clearInterval(timer);
      exit.chores.delete(save);
      terminal.cover([]);
    };
  }, [play, exit, modals, terminal]);

  return { scene, controls: play.controls, pause: () => play.pause() };
}
