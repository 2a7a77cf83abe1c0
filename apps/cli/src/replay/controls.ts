import type { Key } from 'node:readline';
import { range, type Viewer } from 'rollbook/engine';

/** Where a replay stands. */
export interface Controls {
  readonly version: number;
  readonly viewer: Viewer;
  readonly playing: boolean;
  /** The picture's first row on the screen. */
  readonly scroll: number;
  /** The digits of a version that is being typed. */
  readonly typed: string;
}

export const HELP = '←→ step  PgUp/Dn 50  Home End  123⏎ go  space play  v viewer  ↑↓ scroll  q quit';

const STEPS = new Map([
  ['right', 1],
  ['l', 1],
  ['left', -1],
  ['h', -1],
  ['pagedown', 50],
  ['pageup', -50],
  ['end', Infinity],
  ['home', -Infinity],
]);

export function afterKey(before: Controls, { name = '' }: Key, match: { length: number; seats: number }): Controls {
  const controls = { ...before, typed: '' };
  const goTo = (version: number) => ({
    ...controls,
    playing: false,
    version: Math.max(1, Math.min(version, match.length)),
  });
  const step = STEPS.get(name);
  if (step !== undefined) return goTo(before.version + step);
  if (/^\d$/.test(name)) return { ...controls, typed: (before.typed + name).slice(0, 9) };

  switch (name) {
    case 'return':
    case 'enter':
      return goTo(before.typed === '' ? before.version + 1 : Number(before.typed));
    case 'backspace':
      return { ...controls, typed: before.typed.slice(0, -1) };
    case 'space':
      return { ...controls, playing: !before.playing, version: before.version === match.length ? 1 : before.version };
    case 'v': {
      const viewers: Viewer[] = ['everything', ...range(match.seats), 'spectator'];
      return { ...controls, viewer: viewers[viewers.indexOf(before.viewer) + 1] ?? 'everything' };
    }
    case 'down':
      return { ...controls, scroll: before.scroll + 1 };
    case 'up':
      return { ...controls, scroll: Math.max(0, before.scroll - 1) };
    default:
      return controls;
  }
}
