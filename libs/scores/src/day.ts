const DAY_MS = 24 * 60 * 60 * 1000;

/** The first instant after a day, which is given as YYYY-MM-DD in UTC. */
export function endOf(day: string): number {
  return Date.parse(day) + DAY_MS;
}
