import { range } from 'rollbook/engine';
import pLimit from 'p-limit';

/** Does `count` pieces of work, `atOnce` at a time. */
export function inParallel<Result>(
  count: number,
  atOnce: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(atOnce);
  return Promise.all(range(count).map((index) => limit(work, index)));
}
