import type { Client } from './client';
import { graphql } from './generated';

const ServerTime = graphql(`
  query ServerTime {
    serverTime
  }
`);

const MOST_TRIES = 3;
const QUICK_MS = 200;

/** By how many milliseconds the server's clock is ahead of this one. The error is at most half a round trip. */
export async function serverClockOffset(client: Client, signal?: AbortSignal): Promise<number> {
  let best = { took: Infinity, offset: 0 };
  for (let tries = 0; tries < MOST_TRIES && best.took > QUICK_MS; tries++) {
    const sent = performance.now();
    const { serverTime } = await client.request(ServerTime, {}, { signal });
    const took = performance.now() - sent;
    if (took < best.took) best = { took, offset: Math.round(Date.parse(serverTime) + took / 2 - Date.now()) };
  }
  return best.offset;
}
