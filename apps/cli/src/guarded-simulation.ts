import { GameFault, simulate, type Game, type SimulationPlan, type SimulationReport } from 'rollbook/engine';
import { placeOf, thrownAt } from '@rollbook/folders';
import { guarded, repeat, SEARCH_LIMIT_MS, StepChecker } from '@rollbook/guard';
import { Failure } from './failure';

/** Plays under the server's checks. A game's mistake is a Failure of one line. */
export function simulateGuarded(original: Game, plan: SimulationPlan, onEnd: () => void): SimulationReport {
  const game = guarded(original);
  const checker = new StepChecker();
  const onStep: SimulationPlan['onStep'] = (before, step, context) => {
    const { surplus } = checker.check(game, before, step, context);
    if (surplus) throw surplus;
  };
  try {
    return simulate(game, {
      ...plan,
      repeat: (step) => repeat(step, game.searches ? SEARCH_LIMIT_MS : undefined),
      onStep,
    });
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    const at = thrownAt(error.cause);
    throw new Failure(error.message.replace(/\s+/g, ' ') + (at ? ` (${placeOf(at.file, at.line)})` : ''));
  } finally {
    onEnd();
  }
}
