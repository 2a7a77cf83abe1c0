import type { Bindings } from './keyboard';

/** The four arrows, as steps across and down the screen. */
export function arrows(step: (across: number, down: number) => void): Bindings {
  return { left: () => step(-1, 0), right: () => step(1, 0), up: () => step(0, -1), down: () => step(0, 1) };
}
