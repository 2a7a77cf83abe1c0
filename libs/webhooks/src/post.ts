import { createHmac, randomBytes } from 'node:crypto';
import type { LookupAddress } from 'node:dns';
import * as http from 'node:http';
import * as https from 'node:https';
import type { LookupFunction } from 'node:net';

const SECRET_PREFIX = 'whsec_';

/** An idle connection is closed well before receivers usually close theirs, so that no message races that. */
const KEEP_ALIVE = { keepAlive: true, timeout: 2000 };
const PLAIN = { request: http.request, agent: new http.Agent(KEEP_ALIVE) };
const SECURE = { request: https.request, agent: new https.Agent(KEEP_ALIVE) };

export function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

export interface Post {
  readonly url: URL;
  /** A new connection goes to one of these. The name is never looked up again. */
  readonly addresses: LookupAddress[];
  readonly secret: string;
  readonly id: string;
  readonly body: string;
}

/** Sends a message that is signed as Standard Webhooks, and gives the answer's status. Its body is not waited for. */
export function post({ url, addresses, secret, id, body }: Post, signal: AbortSignal): Promise<number> {
  const timestamp = Math.floor(Date.now() / 1000);
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Rollbook',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`,
  };
  const lookup: LookupFunction = (_name, _options, answer) => setImmediate(answer, null, addresses);
  const { request, agent } = url.protocol === 'https:' ? SECURE : PLAIN;
  // With autoSelectFamily, `lookup` is asked for a list.
  const options = { method: 'POST', headers, signal, agent, lookup, autoSelectFamily: true };
  return new Promise((resolve, reject) => {
    const posting = request(url, options);
    const hungUp = () => reject(new Error('The connection closed with no answer.'));
    posting.on('error', reject).on('close', hungUp).end(body);
    posting.on('response', (response) => {
      posting.off('close', hungUp);
      resolve(response.statusCode ?? 0);
      // The connection is kept only if the whole body came with the status.
      response.resume();
      setImmediate(() => response.complete || response.destroy());
    });
  });
}
