import type { Key } from '../content/vocabulary';
import type { Halt, Happening, World } from '../world/world';
import { flyBullets, shoot } from './bullets';
import { patrol, stomp, touchEnemies } from './enemies';
import type { Input } from './inputs';
import { move } from './motion';
import { stageOf, type Stage } from './stage';
import { collect, touchTraps, tryDoors } from './things';

export interface Played {
  readonly world: World;
  readonly happenings: readonly Happening[];
  /** Why the inputs were not played any further. */
  readonly halt: Halt | null;
  /** No key was held, the hero stood still, and nothing happened. */
  readonly idle: boolean;
}

/** Simulates inputs, up to a door or the hero's death. The server and every client run this one function. */
export function play(start: World, inputs: readonly Input[]): Played {
  const stage = stageOf(start);
  let still = start.hero.standing;
  for (const { keys, ticks } of inputs) {
    for (let held = 0; held < ticks && !stage.halt; held++) {
      playTick(stage, keys);
      still &&= keys.length === 0 && stage.hero.standing;
    }
  }
  const { tick, hero, level, happenings, halt } = stage;
  return { world: { tick, hero, level }, happenings, halt, idle: still && happenings.length === 0 };
}

export function playTick(stage: Stage, keys: readonly Key[]): void {
  const { hero, level } = stage;
  const earlierY = hero.y;
  const vulnerable = hero.invulnerableTicks === 0;
  stage.tick++;
  if (!vulnerable) hero.invulnerableTicks--;
  if (hero.reloadTicks > 0) hero.reloadTicks--;

  if (move(hero, keys, level)) stage.happenings.push({ type: 'Jumped' });
  patrol(stage);
  if (keys.includes('SHOOT')) shoot(stage);
  flyBullets(stage);

  // What helps the hero comes first, so that a close call goes the player's way.
  stomp(stage, earlierY);
  collect(stage);
  if (vulnerable) {
    touchEnemies(stage);
    touchTraps(stage);
  }
  if (!stage.halt) tryDoors(stage);
}
