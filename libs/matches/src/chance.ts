import { randomBytes } from 'node:crypto';
import { newId } from '@rollbook/event-store';

/**
 * The server's random values: secrets and match ids, from which all dice follow. It is injected, so that a test can
 * seed it.
 */
export class Chance {
  secret(): string {
    return randomBytes(32).toString('hex');
  }

  /** Bots and hints take their dice from it. */
  matchId(): string {
    return newId();
  }
}
