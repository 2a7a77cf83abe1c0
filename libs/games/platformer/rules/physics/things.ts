import { TUNING } from '../content/tuning';
import type { PickupKind } from '../content/vocabulary';
import { CELL, cellAt, isWithin } from '../world/grid';
import type { Hero } from '../world/hero';
import { doorUnderfoot } from './motion';
import { halt, hurtHero, wearTrap, type Stage } from './stage';

const EFFECTS: Record<PickupKind, (hero: Hero) => Partial<Hero>> = {
  XP: ({ xp }) => ({ xp: xp + 1 }),
  HEALTH: ({ hp }) => ({ hp: Math.min(hp + TUNING.bonuses.HEALTH.amount, TUNING.hero.hp) }),
  AMMO: ({ rounds, capacity }) => ({ rounds: Math.min(rounds + TUNING.bonuses.AMMO.amount, capacity) }),
  CAPACITY: ({ capacity }) => ({ capacity: capacity + TUNING.bonuses.CAPACITY.amount }),
  ONE_SHOT: () => ({ oneShot: true }),
};

export function collect({ hero, level, happenings }: Stage): void {
  for (const pickup of level.pickups) {
    if (!isWithin(TUNING.reach.pickup, hero, pickup.column * CELL, pickup.row)) continue;
    level.pickups = level.pickups.filter((other) => other !== pickup);
    Object.assign(hero, EFFECTS[pickup.kind](hero));
    happenings.push({ type: 'Collected', kind: pickup.kind });
  }
}

export function touchTraps(stage: Stage): void {
  const { hero, level } = stage;
  for (const trap of level.traps) {
    if (stage.halt || !isWithin(TUNING.reach.hazard, hero, trap.column * CELL, trap.row)) continue;
    wearTrap(stage, trap);
    hurtHero(stage, trap.kind, TUNING.traps[trap.kind].damage);
  }
}

export function tryDoors(stage: Stage): void {
  const { hero, level } = stage;
  if (hero.inDoorway) {
    // The hero has left a doorway only once it is in another column, so that a jump on the spot does not enter the door
    // again.
    hero.inDoorway = level.doors.some(({ column }) => column === cellAt(hero.x));
    return;
  }
  const door = doorUnderfoot(hero, level);
  if (door) halt(stage, { type: 'DoorReached', to: door.to });
}
