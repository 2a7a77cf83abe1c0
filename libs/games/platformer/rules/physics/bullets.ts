import { TUNING } from '../content/tuning';
import { CELL, cellOf, sameCell, signOf } from '../world/grid';
import { hasPlatformAt, type Bullet } from '../world/level';
import { hurtEnemy, wearTrap, type Stage } from './stage';

export function shoot({ hero, level, happenings }: Stage): void {
  if (hero.reloadTicks > 0 || hero.rounds === 0) return;
  hero.rounds--;
  hero.reloadTicks = TUNING.gun.reloadTicks;
  level.bullets = [...level.bullets, { ...cellOf(hero), facing: hero.facing }];
  happenings.push({ type: 'Shot' });
}

export function flyBullets(stage: Stage): void {
  const { level } = stage;
  if (level.bullets.length > 0) level.bullets = level.bullets.flatMap((bullet) => flown(stage, bullet) ?? []);
}

/** Cell by cell, so that a fast bullet skips nothing. Null once it is spent. */
function flown(stage: Stage, from: Bullet): Bullet | null {
  const bullet = { ...from };
  for (let cell = 0; cell < TUNING.gun.cellsPerTick; cell++) {
    bullet.column += signOf(bullet.facing);
    if (bullet.column < 0 || bullet.column >= stage.level.width || strikes(stage, bullet)) return null;
  }
  return bullet;
}

function strikes(stage: Stage, bullet: Bullet): boolean {
  const { hero, level } = stage;
  const enemy = level.enemies.find(({ x, row }) => row === bullet.row && Math.abs(x - bullet.column * CELL) < CELL);
  if (enemy) {
    hurtEnemy(stage, enemy, hero.oneShot ? enemy.hp : TUNING.gun.damage);
    return true;
  }
  const trap = level.traps.find((candidate) => sameCell(candidate, bullet));
  if (trap) wearTrap(stage, trap);
  return trap !== undefined || hasPlatformAt(level, bullet.column, bullet.row);
}
