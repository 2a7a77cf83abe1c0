import { ConfigFile, useHost, useSize } from 'rollbook/terminal';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { PlatformerView } from '../rules';
import { LivePlay, type Scene } from './live-play';
import { figuresLine, pictureLines } from './picture';

/** Much shorter than a tick, so that ticks are drawn evenly. Only a scene that has changed is drawn. */
const POLL_MS = 4;

/**
 * Runs the clock of a match. Ink needs a large part of a tick for one frame, so a moving scene is painted over Ink's
 * screen. The scene that is returned is the one at which play last started or stopped.
 */
export function useLivePlay(matchId: string, view: PlatformerView) {
  const { client, report, paintOver, isCovered, beforeLeaving } = useHost();
  const size = useSize();
  const [play] = useState(() => new LivePlay(client, matchId, view, new ConfigFile(`${matchId}.unsaved`), report));
  const [scene, setScene] = useState<Scene>({ view, status: 'PAUSED', hurt: false });

  const draw = useEffectEvent((next: Scene, before: Scene | undefined) => {
    const moves = next.status === 'PLAYING';
    if (moves) paintOver([figuresLine(next.view), ...pictureLines(next.view, next.hurt, size)]);
    if (!moves || before?.status !== 'PLAYING') setScene(next);
  });

  // Ink has drawn the still scene by now, so no older one shows through.
  useLayoutEffect(() => {
    if (scene.status !== 'PLAYING') paintOver([]);
  }, [paintOver, scene]);

  useEffect(() => play.reconcile(view), [play, view]);
  useEffect(() => {
    let drawn: Scene | undefined;
    const timer = setInterval(() => {
      if (isCovered()) play.pause();
      const next = play.frame(performance.now());
      if (next.view === drawn?.view && next.status === drawn.status && next.hurt === drawn.hurt) return;
      draw(next, drawn);
      drawn = next;
    }, POLL_MS);
    const forget = beforeLeaving(() => play.save());
    return () => {
      clearInterval(timer);
      forget();
      paintOver([]);
    };
  }, [play, beforeLeaving, isCovered, paintOver]);

  return { scene, controls: play.controls, pause: () => play.pause() };
}
