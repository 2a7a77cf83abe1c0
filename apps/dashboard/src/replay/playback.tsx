import { motionOf, type Game, type Motion, type SeatNames } from 'rollbook/engine';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Moment } from './moment';
import type { Playhead } from './playhead';
import type { ReplaySource } from './replay-source';
import { ReplayedScreen } from './replayed-screen';

const EVENT_MS = 700;

interface PlaybackProps {
  source: ReplaySource;
  rules: Game | undefined;
  moment: Moment;
  playhead: Playhead;
  nameOf: SeatNames;
}

/**
 * Draws a moment, and moves the playhead on once it has had its time, so a slow connection slows the replay and skips
 * nothing. An event of a real-time game lasts as long as it did in play, and is drawn tick by tick.
 */
export function Playback({ source, rules, moment, playhead, nameOf }: PlaybackProps) {
  const { frame, before, event } = moment;
  const { playing, following, speed, version } = playhead;
  const motion = useMemo(() => (rules ? motionOf(rules, before?.view, event.data) : null), [rules, before, event]);
  const running = playing || (source.live && following);
  const between = useFrameBetween(motion, frame.version, running, speed);

  const advance = useEffectEvent(playhead.advance);
  const due = playing && frame.version === version && between === undefined;
  const holdMs = motion ? 0 : EVENT_MS / speed;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => advance(), holdMs);
    return () => clearTimeout(timer);
  }, [due, version, holdMs]);

  const moving = motion && running ? (between ?? frame.view) : undefined;
  return <ReplayedScreen source={source} moment={moment} moving={moving} nameOf={nameOf} />;
}

/** A view on the way to `version`, while the replay runs into that from the version before. */
function useFrameBetween(motion: Motion | null, version: number, running: boolean, speed: number): unknown {
  const [shown, setShown] = useState({ version, index: Infinity });
  const index = shown.version === version ? shown.index : shown.version === version - 1 ? 0 : Infinity;
  const moving = running && motion !== null && index < motion.views.length - 1;
  if (shown.version !== version || (!moving && index !== Infinity)) {
    setShown({ version, index: moving ? index : Infinity });
  }

  const indexNow = useEffectEvent(() => index);
  const frameMs = (motion?.frameMs ?? 0) / speed;
  useEffect(() => {
    if (!moving) return;
    const began = performance.now() - indexNow() * frameMs;
    let request = requestAnimationFrame(function draw() {
      const reached = Math.floor((performance.now() - began) / frameMs);
      if (reached > indexNow()) setShown({ version, index: reached });
      request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [moving, version, frameMs]);

  return moving ? motion.views[index] : undefined;
}
