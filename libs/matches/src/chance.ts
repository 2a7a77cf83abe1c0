import { randomBytes } from 'node:crypto';
import { newId } from '@rollbook/event-store';

/** The two draws from which all dice follow. Like the clock, it is passed in, so that a test can seed it. */
export class Chance {
  secret(): string {
    return randomBytes(32).toString('hex');
  }

  /** Bots and hints take their dice from it. */
  matchId(): string {
    return newId();
  }
}
