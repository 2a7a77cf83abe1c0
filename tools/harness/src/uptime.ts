import { sql } from 'kysely';

/** Puts the nodes' clocks forward as if they had been up all along. `clock.advance` alone looks like an outage. */
export async function stayUpFor(ms, ...nodes) {
  const [{ store, clock }] = nodes;
  await sql`update heartbeat set at = ${clock.now() + ms}`.execute(store.sql);
  for (const node of nodes) node.clock.advance(ms);
}
