import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { ApiError, forbidden } from '@rollbook/api';
import { LIMITS } from '../limits/limits';
import { Quota } from '../limits/quota';
import type { Settings } from '../settings';

/** The checks that come before a request is read, on either transport: its address, its origin, and the node's load. */
export class RequestPolicy {
  readonly #trusts: (address: string, hop: number) => boolean;
  readonly #operations = new Quota(LIMITS.operationsOnNode);

  constructor(readonly settings: Settings) {
    const { trustProxy } = settings;
    this.#trusts = typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : proxyAddr.compile(trustProxy);
  }

  /** X-Forwarded-For is believed only as far as the trusted proxies wrote it. */
  addressOf(request: IncomingMessage): string {
    return request.socket.remoteAddress === undefined ? '' : proxyAddr(request, this.#trusts);
  }

  /** Other sites whose pages may call the API. */
  allows(origin: string): boolean {
    const { allowedOrigins, publicUrl } = this.settings;
    return (
      allowedOrigins.includes('*') ||
      allowedOrigins.includes(origin) ||
      (!!publicUrl && new URL(publicUrl).origin === origin)
    );
  }

  /** Only browsers send an origin. */
  refusalOfOrigin({ headers: { origin, host } }: IncomingMessage): ApiError | null {
    if (origin === undefined || this.allows(origin) || (URL.canParse(origin) && new URL(origin).host === host))
      return null;
    return forbidden(
      'Pages of that origin may not use this server. Its operator can add it to ROLLBOOK_ALLOWED_ORIGINS.',
    );
  }

  /** Counts one more operation in flight on the node, and returns a function that releases it. */
  enter(): () => void {
    const leave = this.#operations.take();
    if (!leave) throw new ApiError('UNAVAILABLE', 'The server is overloaded. Try again shortly.');
    return leave;
  }
}
