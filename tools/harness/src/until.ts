import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Waits for a condition, never for a time, and returns the first truthy value. */
export async function until(condition) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await setTimeout(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`This never came true: ${condition}`);
}
