import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Act, createClient, SuggestAction } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { LIMITS } from '@rollbook/server';
import { WebSocket } from 'ws';
import { send } from '../history';
import { scaled } from '../measure';
import { BEFORE_A_SNAPSHOT, type World } from './world';
import type { WorstQuery } from './worst-queries';

const FLOOD_MS = 2000 + scaled(6000);

/** Sends a request and throws its answer away unparsed, so that the bystander in this process is not held up. */
function fetchAndDrop(url: string, token: string, body?: string, signal?: AbortSignal): Promise<unknown> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return new Promise((ended) => {
    request(url, { method: body ? 'POST' : 'GET', headers, signal }, (response) => response.resume())
      .on('error', ended)
      .on('close', () => ended(null))
      .end(body);
  });
}

export const post = (url: string, token: string, query: string, signal?: AbortSignal) =>
  fetchAndDrop(`${url}/graphql`, token, JSON.stringify({ query }), signal);

/** Keeps so many requests in flight for a while. */
async function keepSending(count: number, sendOne: (index: number, signal: AbortSignal) => Promise<unknown>) {
  const end = performance.now() + FLOOD_MS;
  let sent = 0;
  await Promise.all(
    range(count).map(async () => {
      while (performance.now() < end) await sendOne(sent++, AbortSignal.timeout(FLOOD_MS));
    }),
  );
}

/** Sends as many operations as an account's sockets may hold, and keeps these open while `meanwhile` runs. */
async function fillSockets(url: string, token: string, queryOf: (index: number) => string, meanwhile: () => unknown) {
  const sockets: WebSocket[] = [];
  for (const index of range(LIMITS.socketsOfAccount)) {
    const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/graphql`, 'graphql-transport-ws');
    sockets.push(socket);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: { token } }));
    await once(socket, 'message');
    for (const id of range(LIMITS.operationsOnSocket)) {
      const payload = { query: queryOf(index * LIMITS.operationsOnSocket + id) };
      socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload }));
    }
  }
  await meanwhile();
  for (const socket of sockets) socket.terminate();
}

/** What one caller can do with many requests at once, by name. */
export function floodsOn({ token, ids }: World, worst: readonly WorstQuery[]) {
  const worstOf = (index: number) => worst[(index * 7) % worst.length]?.query ?? '';
  const wait = () => setTimeout(FLOOD_MS);
  const aliases = (part: string) =>
    range(LIMITS.aliases)
      .map((n) => `a${n}: ${part}`)
      .join(' ');
  return {
    '200 worst queries at once': (url) => keepSending(200, (index, signal) => post(url, token, worstOf(index), signal)),
    'worst queries whose sender hangs up': (url) =>
      keepSending(20, (index) => post(url, token, worstOf(index), AbortSignal.timeout(50))),
    '5,000 small queries on sockets': (url) =>
      fillSockets(
        url,
        token,
        () => `{ match(id: "${ids.match}") { at(version: ${BEFORE_A_SNAPSHOT}) { view } } }`,
        wait,
      ),
    'queries that are slow to validate': (url) =>
      keepSending(50, (index) => post(url, token, `{ ${'me { id } '.repeat(98)} a${index}: __typename }`)),
    "hints from a game's bot": (url) =>
      keepSending(4, () =>
        post(url, token, `{ me { matches(status: ACTIVE, first: 100) { nodes { ${aliases('suggestedAction')} } } } }`),
      ),
    '200 records at once': (url) =>
      keepSending(200, (_, signal) => fetchAndDrop(`${url}/matches/${ids.match}/record`, token, undefined, signal)),
    '5,000 subscriptions from the start of a match': (url) =>
      fillSockets(
        url,
        token,
        () => `subscription { matchUpdated(id: "${ids.match}", after: 0) { events { text data } } }`,
        wait,
      ),
    '5,000 subscriptions to the whole log': (url) =>
      fillSockets(url, token, () => 'subscription { marketChanged(after: 0) { position } }', wait),
    "5,000 subscriptions to the sender's own moves": async (url) => {
      const client = createClient({ url, token, retryForMs: 0 });
      const id = await send(client, 'startSolo(game: "crawler")');
      const follow = (index: number) => `subscription { matchUpdated(id: "${id}") { match { a${index}: view text } } }`;
      async function move() {
        const { match } = await client.request(SuggestAction, { id });
        await client.request(Act, { matchId: id, action: match?.suggestedAction });
      }
      await fillSockets(url, token, follow, () => keepSending(1, () => move().catch(() => setTimeout(100))));
    },
  } satisfies Record<string, (url: string) => Promise<unknown>>;
}
