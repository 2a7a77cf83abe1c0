import type { Dice } from 'rollbook/engine';
import { TUNING } from '../content/tuning';
import type { Input } from '../physics/inputs';
import { batchOf, type Batch } from '../run/batch';
import { CELL, cellOf, type Cell } from '../world/grid';
import type { World } from '../world/world';
import { MOVES } from './moves';
import { damageIn, rehearseMove, rehearseTap, type Rehearsal } from './rehearsal';
import { routesOf, type Course } from './routes';

const SHOOTING_COLUMNS = 10;
const LOW_HP = 50;
const LOW_ROUNDS = 6;

/** About a second of play: whole moves, each rehearsed in the real simulation before it is chosen. */
export function botBatch(view: World, dice: Dice): Batch {
  const inputs: Input[] = [];
  let world = view;
  let course = courseOf(world);
  while (inputs.length < TUNING.clock.ticksPerSecond) {
    const { stage, inputs: chosen } = shot(world) ?? advance(world, course) ?? dodge(world, course, dice);
    inputs.push(...chosen);
    if (stage.halt) break;
    if (stage.level.pickups !== world.level.pickups) course = courseOf(stage);
    world = stage;
  }
  return batchOf(view, inputs);
}

/** The XP and any bonus that is needed, and after those the door forward. */
function courseOf({ hero, level }: World): Course {
  const wanted = level.pickups.filter(
    ({ kind }) =>
      kind === 'XP' || (kind === 'HEALTH' && hero.hp <= LOW_HP) || (kind === 'AMMO' && hero.rounds <= LOW_ROUNDS),
  );
  const goals: Cell[] = wanted.length > 0 ? wanted : level.doors.filter(({ to }) => to > level.number);
  return routesOf(level).courseTo(goals);
}

/** A shot at a near enemy, if it would hit and cost the hero nothing. */
function shot(world: World): Rehearsal | null {
  const { hero, level } = world;
  if (hero.rounds === 0) return null;
  const target = level.enemies.find(
    ({ x, row }) => row * CELL === hero.y && Math.abs(x - hero.x) <= SHOOTING_COLUMNS * CELL,
  );
  if (!target) return null;
  const side = target.x < hero.x ? 'LEFT' : 'RIGHT';
  const tried = rehearseTap(world, side === hero.facing ? ['SHOOT'] : [side, 'SHOOT'], TUNING.gun.reloadTicks);
  const hits = tried.stage.happenings.some(({ type }) => type === 'EnemyHit' || type === 'EnemyKilled');
  return hits && damageIn(tried) === 0 && !tried.stage.halt ? tried : null;
}

/** The best move along the course that no enemy spoils. */
function advance(world: World, course: Course): Rehearsal | null {
  const cell = cellOf(world.hero);
  for (const { move, trapDamage } of course.movesFrom(cell)) {
    const tried = rehearseMove(world, move);
    const isNearer = course.costFrom(cellOf(tried.stage.hero)) < course.costFrom(cell);
    if (isNearer && damageIn(tried) <= trapDamage && !endsBadly(tried, course)) return tried;
  }
  return null;
}

/** Any harmless move, to let an enemy pass, or else the least harmful. */
function dodge(world: World, course: Course, dice: Dice): Rehearsal {
  const harmIn = (tried: Rehearsal) => (endsBadly(tried, course) ? Infinity : damageIn(tried));
  const options = MOVES.map((move) => rehearseMove(world, move)).filter(({ inputs }) =>
    inputs.some(({ keys }) => keys.length > 0),
  );
  const leastHarm = Math.min(...options.map(harmIn));
  return dice.pick(options.filter((tried) => harmIn(tried) === leastHarm));
}

/** In death, or in a door that is not the goal. */
function endsBadly({ stage: { halt, hero } }: Rehearsal, course: Course): boolean {
  return halt !== null && (halt.type === 'Died' || course.costFrom(cellOf(hero)) > 0);
}
