import type { Character } from './character/character';
import type { Death } from './character/death';
import type { Run } from './run/run';

export const STATUSES = ['UNMADE', 'ALIVE', 'DEAD', 'RETIRED', 'EXPELLED'] as const;
export type Status = (typeof STATUSES)[number];

/** Holds only the present run and counts of the past ones, so it does not grow with the character's age. */
export interface State {
  readonly status: Status;
  /** The five totals of 3d6. */
  readonly rolls: readonly number[];
  readonly character: Character | null;
  readonly run: Run | null;
  readonly death: Death | null;
}

/** The state once the character is made. */
export interface Life extends State {
  readonly character: Character;
}

export interface LifeInRun extends Life {
  readonly run: Run;
}

export function initialState(): State {
  return { status: 'UNMADE', rolls: [], character: null, run: null, death: null };
}

export function isMade(state: State): state is Life {
  return state.character !== null;
}

export function isInRun(life: Life): life is LifeInRun {
  return life.run !== null;
}
