import type { Outcome } from 'rollbook/engine';
import { TUNING } from '../content/tuning';
import { play } from '../physics/play';
import { arrivedAt, newHero } from '../world/hero';
import { bareLevel, entranceOf, type Level } from '../world/level';
import type { PlatformerEvent } from './events';
import type { PlatformerView } from './view';

export interface PlatformerState extends Omit<PlatformerView, 'rulesVersion'> {
  /** When the run would have begun, had it never been paused. */
  readonly originMs: number;
  /** Every level that has been entered but the current one, as it was left. */
  readonly otherLevels: readonly Level[];
}

export function initialState(): PlatformerState {
  return {
    tick: 0,
    hero: newHero(entranceOf(TUNING.size)),
    level: bareLevel(0, TUNING.size),
    deepestLevel: 0,
    over: false,
    killedBy: null,
    originMs: 0,
    otherLevels: [],
  };
}

export function evolve(state: PlatformerState, event: PlatformerEvent): PlatformerState {
  switch (event.type) {
    case 'RunBegan':
      return { ...state, originMs: event.startedAtMs, level: event.level };
    case 'InputsPlayed':
      return { ...state, ...play(state, event.inputs).world, originMs: state.originMs + event.pausedMs };
    case 'LevelEntered':
      return entered(state, event.generated ?? state.otherLevels.find(({ number }) => number === event.number));
    case 'HeroDied':
      return { ...state, over: true, killedBy: event.by };
    case 'PlayerQuit':
      return { ...state, over: true };
  }
}

function entered(state: PlatformerState, level: Level | undefined): PlatformerState {
  const door = level?.doors.find(({ to }) => to === state.level.number);
  if (!level || !door) throw new Error(`The level entered has no door to level ${state.level.number}.`);
  return {
    ...state,
    hero: arrivedAt(door, state.hero),
    level,
    deepestLevel: Math.max(state.deepestLevel, level.number),
    otherLevels: [...state.otherLevels.filter((other) => other !== level), state.level],
  };
}

export function viewOf(state: PlatformerState): PlatformerView {
  const { tick, hero, level, deepestLevel, over, killedBy } = state;
  return { rulesVersion: 1, tick, hero, level, deepestLevel, over, killedBy };
}

/** There is no victory, only a score. */
export function outcomeOf({ over, killedBy, hero }: PlatformerState): Outcome | null {
  return over ? { reason: killedBy ? 'DEATH' : 'RESIGNATION', winners: [], ranks: [1], scores: [hero.xp] } : null;
}
