const MINUTE_MS = 60_000;
const UNITS = [
  ['day', 24 * 60 * MINUTE_MS],
  ['hour', 60 * MINUTE_MS],
] as const;

/** "another 3 days". The server knows no reader's time zone, so its sentences give a length of time, never an instant. */
export function timeLeft(until: number, now: number): string {
  const ms = until - now;
  const [unit, length] = UNITS.find(([, each]) => ms >= 2 * each) ?? ['minute', MINUTE_MS];
  const count = Math.max(1, Math.round(ms / length));
  return count === 1 ? `another ${unit}` : `another ${count} ${unit}s`;
}
