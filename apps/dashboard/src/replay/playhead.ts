import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import type { ReplaySource } from './replay-source';

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

export interface Playhead {
  readonly version: number;
  /** At the newest event, and staying there as more come. */
  readonly following: boolean;
  readonly playing: boolean;
  readonly speed: number;
  /** Stops playing, and goes as near to that version as there is one. */
  readonly seek: (version: number) => void;
  readonly advance: () => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

function versionIn(text: string | null): number | null {
  return text !== null && /^\d+$/.test(text) ? Math.max(1, Number(text)) : null;
}

/** The playhead starts where the link says, or else at the end. */
export function usePlayhead({ length }: ReplaySource): Playhead {
  const [pinned, setPinned] = useState(versionIn(useSearchParams().get('at')));
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const version = Math.min(pinned ?? length, length);

  function go(to: number, play: boolean) {
    setPinned(to >= length ? null : Math.max(1, to));
    setPlaying(play && to < length);
  }
  return {
    version,
    following: pinned === null,
    playing,
    speed,
    seek: (to) => go(to, false),
    advance: () => go(version + 1, true),
    toggle: () => (playing ? setPlaying(false) : go(version === length ? 1 : version, true)),
    setSpeed,
  };
}
