import { meanOf, type SimulatedMatch } from 'rollbook/engine';
import { HAZARDS } from '../content/vocabulary';
import { msOf } from '../run/clock';
import type { PlatformerEvent } from '../run/events';
import type { PlatformerState } from '../run/state';

const MILESTONE_LEVEL = 5;
const LAST_SIMULATED_LEVEL = 20;
const LONGEST_SIMULATED_SECONDS = 20 * 60;

/** A run has no end of its own but death. */
export function enough(state: PlatformerState): boolean {
  return state.deepestLevel >= LAST_SIMULATED_LEVEL || secondsOf(state) >= LONGEST_SIMULATED_SECONDS;
}

export function statistics(matches: Iterable<SimulatedMatch<PlatformerState, PlatformerEvent>>) {
  const runs = Array.from(matches, ({ state }) => ({
    level: state.deepestLevel,
    score: state.hero.xp,
    seconds: secondsOf(state),
    killedBy: state.killedBy,
  }));
  const mean = (figure: (run: (typeof runs)[number]) => number | boolean) =>
    meanOf(
      runs.reduce((total, run) => total + Number(figure(run)), 0),
      runs.length,
    );
  return {
    shareReachingLevel5: mean(({ level }) => level >= MILESTONE_LEVEL),
    shareReachingLevel20: mean(({ level }) => level >= LAST_SIMULATED_LEVEL),
    meanDeepestLevel: mean(({ level }) => level),
    meanScore: mean(({ score }) => score),
    meanSecondsPlayed: mean(({ seconds }) => seconds),
    deaths: Object.fromEntries(HAZARDS.map((hazard) => [hazard, runs.filter((run) => run.killedBy === hazard).length])),
  };
}

function secondsOf({ tick }: PlatformerState): number {
  return msOf(tick) / 1000;
}
