import { ApiError, type Caller } from '@rollbook/api';
import { CloseCode } from 'graphql-ws';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { LIMITS } from '../limits/limits';
import type { Quota } from '../limits/quota';
import type { Gateway } from './gateway';

/** A token can expire with no event to tell of it. */
const RECHECK_MS = 10 * 60_000;
const TRY_AGAIN_LATER = 1013;

/** A subscription is authorised once, so its socket is closed when the token, or the admin's role, ends. */
export class TokenWatch {
  constructor(
    private readonly gateway: Gateway,
    private readonly ofAccount: Quota,
    private readonly logger: Logger,
  ) {}

  async begin(socket: WebSocket, token: string | null): Promise<void> {
    const { tokens, activity } = this.gateway;
    const caller = await this.#identify(socket, token);
    if (caller === null || socket.readyState !== socket.OPEN) return;
    const leave = this.ofAccount.take(caller.id);
    if (!leave) {
      socket.close(TRY_AGAIN_LATER, `An account can have at most ${LIMITS.socketsOfAccount} sockets`);
      return;
    }

    const recheck = () =>
      void this.#identify(socket, token).then((now) => {
        if (now === null || (caller.admin && !now.admin)) socket.close(CloseCode.Forbidden, 'The token has ended');
      });
    const stopWatching = tokens.watch(caller, recheck);
    const timer = setInterval(recheck, RECHECK_MS);
    activity.emit('connected', caller.id);
    socket.once('close', () => {
      activity.emit('disconnected', caller.id);
      leave();
      stopWatching();
      clearInterval(timer);
    });
  }

  /** A token that cannot be checked just now may have ended, so its socket is closed, to be opened again. */
  async #identify(socket: WebSocket, token: string | null): Promise<Caller | null> {
    try {
      const identity = await this.gateway.identify(token);
      if (!(identity instanceof Error)) return identity;
      if (!(identity instanceof ApiError && identity.code === 'UNAVAILABLE')) return null;
    } catch (error) {
      this.logger.error({ err: error }, 'A token could not be checked');
    }
    socket.close(TRY_AGAIN_LATER, 'Try again later');
    return null;
  }
}
