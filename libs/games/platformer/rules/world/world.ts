import type { EnemyKind, Hazard, PickupKind, TrapKind } from '../content/vocabulary';
import type { Hero } from './hero';
import type { Level } from './level';

/** All that a tick depends on. A view is one, so a client can simulate from it. */
export interface World {
  /** How many ticks have been played. */
  tick: number;
  hero: Hero;
  level: Level;
}

/** What ends a batch. */
export type Halt =
  { readonly type: 'DoorReached'; readonly to: number } | { readonly type: 'Died'; readonly by: Hazard };

/** Something in a tick that a client may want to flash or sound. It follows from the inputs, and is not stored. */
export type Happening =
  | Halt
  | { readonly type: 'Jumped' | 'Shot' }
  | { readonly type: 'EnemyHit' | 'EnemyKilled'; readonly kind: EnemyKind }
  | { readonly type: 'TrapHit' | 'TrapBroke'; readonly kind: TrapKind }
  | { readonly type: 'Collected'; readonly kind: PickupKind }
  | { readonly type: 'Hurt'; readonly by: Hazard; readonly damage: number };
