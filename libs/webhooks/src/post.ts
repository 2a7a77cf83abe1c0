import { createHmac, randomBytes } from 'node:crypto';
import type { LookupAddress } from 'node:dns';
import * as http from 'node:http';
import * as https from 'node:https';
import type { LookupFunction } from 'node:net';

const SECRET_PREFIX = 'whsec_';

export function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

export interface Post {
  readonly url: URL;
  /** It connects to one of these, and never looks the name up again. */
  readonly addresses: LookupAddress[];
  readonly secret: string;
  readonly id: string;
  readonly body: string;
}

/** Sends a message that is signed as Standard Webhooks, and gives the answer's status. The rest of that is not read. */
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
  // With no agent, no connection is reused. With autoSelectFamily, `lookup` is asked for a list.
  const options = { method: 'POST', headers, signal, agent: false, lookup, autoSelectFamily: true };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url, options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
      .on('error', reject)
      .on('close', () => reject(new Error('The connection closed with no answer.')))
      .end(body);
  });
}
