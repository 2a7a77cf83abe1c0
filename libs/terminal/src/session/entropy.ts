import { randomBytes } from 'node:crypto';

/** The player's share of the dice, which the server cannot have known when it committed to its own. */
export const entropy = () => randomBytes(16).toString('hex');
