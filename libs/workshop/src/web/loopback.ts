import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/**
 * Whether a request comes from a page of another site, or by a name that another site may have pointed at this
 * machine. The workshop has no log-in, so such a page could read the game's secrets and write into its folder.
 */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) return true;
  return origin !== undefined && origin !== `http://${host.toLowerCase()}`;
}
