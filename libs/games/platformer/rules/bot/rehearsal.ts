import type { Key } from '../content/vocabulary';
import type { Input } from '../physics/inputs';
import { playTick } from '../physics/play';
import { stageOf, type Stage } from '../physics/stage';
import type { World } from '../world/world';
import { steer, type Move } from './moves';

/** Some inputs, and what would come of them. */
export interface Rehearsal {
  readonly inputs: readonly Input[];
  readonly stage: Stage;
}

export function rehearseMove(world: World, move: Move): Rehearsal {
  return rehearse(world, (stage, press) => steer(move, stage.hero, stage.level, press));
}

/** Holds the keys for one tick, and then none until `ticks` have passed. */
export function rehearseTap(world: World, keys: Key[], ticks: number): Rehearsal {
  return rehearse(world, (_, press) => {
    let goesOn = press(keys);
    for (let tick = 1; tick < ticks && goesOn; tick++) goesOn = press([]);
  });
}

export function damageIn({ stage }: Rehearsal): number {
  return stage.happenings.reduce((total, happening) => total + (happening.type === 'Hurt' ? happening.damage : 0), 0);
}

function rehearse(world: World, script: (stage: Stage, press: (keys: Key[]) => boolean) => void): Rehearsal {
  const stage = stageOf(world);
  const inputs: Input[] = [];
  script(stage, (keys) => {
    inputs.push({ keys, ticks: 1 });
    playTick(stage, keys);
    return !stage.halt;
  });
  return { inputs, stage };
}
