import { TUNING } from '../content/tuning';
import { CELL, clamp, isWithin, signOf } from '../world/grid';
import { launch } from './motion';
import { hurtEnemy, hurtHero, type Stage } from './stage';

export function patrol({ level }: Stage): void {
  for (const enemy of level.enemies) {
    const left = enemy.firstColumn * CELL;
    const right = enemy.lastColumn * CELL;
    enemy.x = clamp(enemy.x + signOf(enemy.facing) * TUNING.enemies[enemy.kind].speed, left, right);
    if (enemy.x === left) enemy.facing = 'RIGHT';
    else if (enemy.x === right) enemy.facing = 'LEFT';
  }
}

/** Lands on the enemies whose upper half the hero has come down on since it was at `earlierY`. */
export function stomp(stage: Stage, earlierY: number): void {
  const { hero, level } = stage;
  if (hero.y <= earlierY) return;
  const underfoot = level.enemies.filter(
    ({ x, row }) => earlierY <= row * CELL - CELL / 2 && isWithin(TUNING.reach.stomp, hero, x, row),
  );
  for (const enemy of underfoot) {
    hurtEnemy(stage, enemy, TUNING.hero.stompDamage);
    // Back on top and out of reach, or the way up would count as a contact.
    hero.y = (enemy.row - 1) * CELL;
    launch(hero, TUNING.motion.bounceSpeed);
  }
}

export function touchEnemies(stage: Stage): void {
  const { hero, level } = stage;
  const enemy = level.enemies.find(({ x, row }) => isWithin(TUNING.reach.hazard, hero, x, row));
  if (!enemy) return;
  hero.invulnerableTicks = TUNING.hero.invulnerableTicks;
  hurtHero(stage, enemy.kind, TUNING.contactDamage);
}
