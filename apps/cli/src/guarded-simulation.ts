import { GameFault, simulate, type Game, type SimulationPlan, type SimulationReport } from 'rollbook/engine';
import { guarded, repeat, StepChecker } from '@rollbook/guard';
import { Failure } from './failure';

const PROGRAM_FOLDER = new URL('.', import.meta.url).pathname;

/** Plays under the server's checks. A game's mistake is a Failure of one line. */
export function simulateGuarded(original: Game, plan: SimulationPlan, onEnd: () => void): SimulationReport {
  const game = guarded(original);
  const checker = new StepChecker();
  const onStep: SimulationPlan['onStep'] = (before, step, occasion) => {
    const { surplus } = checker.check(game, before, step, occasion);
    if (surplus) throw surplus;
  };
  try {
    return simulate(game, { ...plan, repeat, onStep });
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    throw new Failure(error.message.replace(/\s+/g, ' ') + placeOf(error.cause));
  } finally {
    onEnd();
  }
}

/** The file and line at which the game threw. */
function placeOf(thrown: unknown): string {
  const [, place] = (thrown instanceof Error && /\n\s+at (?:.*\()?(.+:\d+):\d+/.exec(thrown.stack ?? '')) || [];
  return place === undefined || place.includes(PROGRAM_FOLDER) ? '' : ` (${place})`;
}
