import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const SHORTEST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 150;

/** Waits for a condition, never for a time, and returns the first truthy value. */
export async function until(condition) {
  const began = Date.now();
  for (let waited = 0; waited < PATIENCE_MS; waited = Date.now() - began) {
    const answer = condition();
    const value = await answer;
    if (value) return value;
    // Asking a server or a browser costs about 10 ms of processor time, so a long wait asks less often.
    const pause = answer instanceof Promise ? Math.min(waited / 5, LONGEST_PAUSE_MS) : 0;
    await setTimeout(Math.max(pause, SHORTEST_PAUSE_MS));
  }
  throw new Error(`This never came true: ${condition}`);
}
