import type { Bell } from '../levels/bell';

const bell = (low: number, mode: number, high: number, draws = 3): Bell => ({ low, mode, high, draws });

/** Speeds and reaches are in hundredths of a cell, and a speed is for one tick. */
export const TUNING = {
  clock: { ticksPerSecond: 30, allowanceSeconds: 5 },

  motion: {
    runSpeed: 50,
    /** With this gravity the hero rises 76 + 68 + ... + 4 = 400: four cells exactly. */
    jumpSpeed: 76,
    gravity: 8,
    maxFallSpeed: 76,
    bounceSpeed: 56,
    /** How far below a platform's top the hero still lands on it. */
    ledgeGrip: 40,
    /** More than the grip, so that the shortest tap drops the hero through. */
    dropSpeed: 48,
    /** A jump still works this long after running off an edge. */
    coyoteTicks: 3,
    /** A jump pressed this long before landing is kept. */
    jumpBufferTicks: 4,
  },

  hero: { hp: 100, rounds: 20, invulnerableTicks: 45, stompDamage: 50 },
  gun: { damage: 50, reloadTicks: 6, cellsPerTick: 2 },
  /** How near counts as touching. Good things reach further than bad ones. */
  reach: { pickup: 100, stomp: 100, hazard: 70 },

  contactDamage: 30,
  enemies: { BEETLE: { hp: 100, speed: 18 }, GOLEM: { hp: 150, speed: 10 } },
  bonuses: {
    HEALTH: { weight: 7, amount: 100 },
    AMMO: { weight: 5, amount: 10 },
    CAPACITY: { weight: 3, amount: 100 },
    ONE_SHOT: { weight: 1 },
  },
  traps: {
    THORN: { damage: 5, contacts: 10 },
    MINE: { damage: 50, contacts: 1 },
    WIRE: { damage: 1, contacts: 20 },
  },

  size: { width: 80, height: 22 },
  platforms: {
    rootRise: 4,
    rootLength: bell(10, 14, 18),
    length: bell(5, 8, 14),
    growth: { chance: 0.7, lossPerDepth: 0.05 },
    /** From a parent to its child: rows up, and empty columns between them. A negative gap is an overlap. */
    steps: {
      BESIDE: { rise: bell(-1, 0, 1, 2), gap: bell(2, 4, 6) },
      ABOVE: { rise: bell(3, 3, 4, 2), gap: bell(-4, -1, 2) },
      BELOW: { rise: bell(-4, -3, -3, 2), gap: bell(-4, -1, 2) },
    },
    /** Empty cells kept around each platform. */
    clearance: 2,
    topRow: 4,
    /** A tree with fewer platforms is grown again. */
    fewest: 8,
  },
  things: {
    xp: 3,
    /** The usual counts move from `first` on level 0 to `last` on this level, and stay there. */
    hardestLevel: 10,
    enemies: { first: 3, last: 10, spread: 2 },
    traps: { first: 1, last: 4, spread: 1 },
    bonuses: { first: 5, last: 3, spread: 1 },
    /** Nothing stands or patrols on this many cells of floor at the entrance. */
    safeColumns: 8,
    /** The furthest that an enemy walks from where it was placed. */
    patrolColumns: 10,
  },
};

export type Tuning = typeof TUNING;
