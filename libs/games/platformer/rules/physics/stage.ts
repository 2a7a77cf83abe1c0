import type { Hazard } from '../content/vocabulary';
import type { Enemy, Trap } from '../world/level';
import type { Halt, Happening, World } from '../world/world';

/** A private copy of a world, which ticks change in place. It spares a copy for each tick. */
export interface Stage extends World {
  readonly happenings: Happening[];
  halt: Halt | null;
}

/** The hero and the enemies are copied. The level's other lists are shared, so a tick replaces them to change them. */
export function stageOf({ tick, hero, level }: World): Stage {
  return {
    tick,
    hero: { ...hero },
    level: { ...level, enemies: level.enemies.map((enemy) => ({ ...enemy })) },
    happenings: [],
    halt: null,
  };
}

export function halt(stage: Stage, reason: Halt): void {
  stage.halt = reason;
  stage.happenings.push(reason);
}

export function hurtHero(stage: Stage, by: Hazard, damage: number): void {
  stage.hero.hp = Math.max(0, stage.hero.hp - damage);
  stage.happenings.push({ type: 'Hurt', by, damage });
  if (stage.hero.hp === 0) halt(stage, { type: 'Died', by });
}

export function hurtEnemy({ level, happenings }: Stage, enemy: Enemy, damage: number): void {
  enemy.hp -= damage;
  if (enemy.hp <= 0) level.enemies = level.enemies.filter((other) => other !== enemy);
  happenings.push({ type: enemy.hp > 0 ? 'EnemyHit' : 'EnemyKilled', kind: enemy.kind });
}

export function wearTrap({ level, happenings }: Stage, trap: Trap): void {
  const contactsLeft = trap.contactsLeft - 1;
  level.traps = level.traps
    .map((other) => (other === trap ? { ...trap, contactsLeft } : other))
    .filter((other) => other.contactsLeft > 0);
  happenings.push({ type: contactsLeft > 0 ? 'TrapHit' : 'TrapBroke', kind: trap.kind });
}
