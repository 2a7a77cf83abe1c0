import { EventEmitter } from 'node:events';

/** Tells when accounts make requests or open sockets on this node. Listeners must return at once, and never throw. */
export class Activity extends EventEmitter<{
  /** A request came with a valid token. */
  seen: [account: string];
  /** One for each socket. */
  connected: [account: string];
  disconnected: [account: string];
}> {}
