import { setTimeout } from 'node:timers/promises';

/** Far longer than any fault and the recovery from it, also on a busy machine. */
export const PATIENCE_MS = 180_000;
const LOOK_EVERY_MS = 25;

/** Waits for something in this process's memory. False if the signal came first. */
export async function eventually(holds: () => boolean, signal = AbortSignal.timeout(PATIENCE_MS)): Promise<boolean> {
  while (!holds()) {
    if (signal.aborted) return false;
    await setTimeout(LOOK_EVERY_MS);
  }
  return true;
}
