import { DeadEnd, Impurity, Leak, Violation } from '@rollbook/checks';
import { Discrepancy, GameFault, type Line } from 'rollbook/engine';

export type FaultKind =
  'throw' | 'dead end' | 'endless match' | 'endless call' | 'leak' | 'impurity' | 'bot' | 'breach';

export interface Fault {
  readonly kind: FaultKind;
  readonly problem: string;
  /** What the game threw, which knows its file and line. */
  readonly thrown?: unknown;
  /** The play that leads to it. The last action may be the one that fails. */
  readonly line: Line;
}

export class Endless extends Error {}

/** By the words of the guard and the engine, which hold no value of the match. */
const KINDS_OF_PROBLEM: readonly (readonly [RegExp, FaultKind])[] = [
  [/^threw/, 'throw'],
  [/^called |^gave two results|in place$/, 'impurity'],
  [/^did not return/, 'endless call'],
  [/^gave no seat/, 'dead end'],
];

export function faultFrom(error: unknown, line: Line): Fault {
  const problem = error instanceof Error ? error.message : String(error);
  if (error instanceof GameFault) {
    const [, kind = 'breach'] = KINDS_OF_PROBLEM.find(([words]) => words.test(error.problem)) ?? [];
    const inBot = ['bot', 'timeUp'].includes(error.part) && kind !== 'endless call';
    return {
      kind: inBot ? 'bot' : kind,
      problem: problem.replace(/^The game "\w*" has a fault: /, ''),
      thrown: error,
      line,
    };
  }
  if (error instanceof Discrepancy) {
    return { kind: 'impurity', problem: `Loaded a second time, the game plays differently. ${problem}`, line };
  }
  if (error instanceof Endless) return { kind: 'endless match', problem, line };
  if (error instanceof Impurity) return { kind: 'impurity', problem, line };
  if (error instanceof Leak) return { kind: 'leak', problem, line };
  if (error instanceof DeadEnd) return { kind: 'dead end', problem, line };
  return { kind: error instanceof Violation ? 'breach' : 'throw', problem, thrown: error, line };
}
