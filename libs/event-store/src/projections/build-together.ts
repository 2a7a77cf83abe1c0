import pLimit from 'p-limit';
import type { Log } from '../log/log';
import { ReadAhead } from './read-ahead';
import type { PageSource, Stepper } from './stepper';

/** Fewer than the pool's connections. */
const AT_ONCE = 4;

/**
 * Takes several projections through the log in one pass, since reading it costs more than most of them do. One that
 * falls out of step, as after a bad event, reads for itself, and may still be behind at the end.
 */
export async function buildTogether(log: Log, steppers: readonly Stepper[], from: number, size: number): Promise<void> {
  const wanted = steppers.map(({ projection }) => projection.types);
  const allTypes = wanted.every((types) => types !== undefined) ? wanted.flat() : undefined;
  const ahead = new ReadAhead(log, size, allTypes);
  const limit = pLimit(AT_ONCE);
  for (let after = from, more = true; more;) {
    const start = after;
    const { events, end } = ahead.take(start, size) ?? (await log.page(start, size, allTypes));
    more = end - start >= size;
    if (more) ahead.begin(end);
    const shared: PageSource = {
      page: (position, asked, types) =>
        position === start && asked === size
          ? { events: types ? events.filter(({ type }) => types.includes(type)) : events, end }
          : null,
    };
    await Promise.all(steppers.map((stepper) => limit(() => stepper.step(shared))));
    await ahead.finish();
    after = end;
  }
}
