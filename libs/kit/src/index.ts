export { bestOf, counted, itemAt, listed, range, refuse, sum, z, type Seat } from 'rollbook/engine';
export type { PlayerOf, StateOf } from './definition';
export { game } from './game';
export { between, someOf } from './offers';
export { hand, pile, secret } from './secret-parts';
export { clockwise, seat } from './seats';
