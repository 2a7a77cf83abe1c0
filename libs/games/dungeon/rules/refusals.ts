import { refuse } from 'rollbook/engine';

export const NO_CHARACTER = refuse('NO_CHARACTER', 'The character has not been made yet.');
export const NOT_IN_RUN = refuse('NOT_IN_RUN', 'You can only do that during a run.');
export const NOT_CARRIED = refuse('NOT_CARRIED', 'That item is not in your backpack.');
export const BACKPACK_FULL = refuse('BACKPACK_FULL', 'The backpack is full.');
export const MARKET_CLOSED = refuse('MARKET_CLOSED', 'The market is closed to you while an enemy is in the room.');
