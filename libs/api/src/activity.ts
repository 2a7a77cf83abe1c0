import { EventEmitter } from 'node:events';

/** What the transports of this node see of accounts. Listeners must return at once, and never throw. */
export class Activity extends EventEmitter<{
  /** A request came with a valid token. */
  seen: [account: string];
  /** One for each socket. */
  connected: [account: string];
  disconnected: [account: string];
}> {}
