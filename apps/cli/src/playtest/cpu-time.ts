/**
 * Gives a function that says whether this process has worked for that long since now. Unlike the time of day, that
 * allows as much work on a busy machine as on an idle one.
 */
export function cpuDeadline(seconds: number): () => boolean {
  const start = process.cpuUsage();
  return () => process.cpuUsage(start).user > seconds * 1e6;
}
