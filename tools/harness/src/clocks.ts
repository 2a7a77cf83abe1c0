import { Clock } from '@rollbook/event-store';
import { sql } from 'kysely';
import { readMatch } from './tables';
import { until } from './until';

/** Real time, which a test can put forward. */
export class TestClock extends Clock {
  #ahead = 0;

  now() {
    return this.unmoved() + this.#ahead;
  }

  advance(ms) {
    this.#ahead += ms;
  }

  protected unmoved() {
    return Date.now();
  }
}

/** Moves only when it is put forward, so nothing falls due and no outage is seen, however slow the machine is. */
export class StoppedClock extends TestClock {
  readonly #stoppedAt = Date.now();

  protected unmoved() {
    return this.#stoppedAt;
  }
}

/** Puts the nodes' clocks forward as if they had been up all along. `clock.advance` alone looks like an outage. */
export async function stayUpFor(ms, ...nodes) {
  const [{ store, clock }] = nodes;
  await sql`update heartbeat set at = ${clock.now() + ms}`.execute(store.sql);
  for (const node of nodes) node.clock.advance(ms);
}

/** Puts the clock forward to the match's deadline, and waits for what that leads to. */
export async function runOutTheTurn(node, visitor, id) {
  const { deadline, version } = await readMatch(visitor, id);
  await stayUpFor(Date.parse(deadline) - node.clock.now(), node);
  await until(async () => (await readMatch(visitor, id)).version > version);
}
