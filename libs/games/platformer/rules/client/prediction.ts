import { dequal } from 'dequal/lite';
import { z } from 'zod';
import { compacted, inputsSchema, splitInputs, type Input } from '../physics/inputs';
import { play } from '../physics/play';
import { viewSchema, type PlatformerView } from '../run/view';
import type { Halt, Happening } from '../world/world';

/** The last view from the server, and the ticks that have been played locally since. */
export interface Prediction {
  readonly confirmed: PlatformerView;
  readonly pending: readonly Input[];
  readonly predicted: PlatformerView;
  readonly halt: Halt | null;
  /** Whether the pending ticks are all idle, so that the server would store nothing for them. */
  readonly idle: boolean;
}

/** What a client keeps, so as to lose no move when it is closed before the server has them all. */
const unsavedSchema = z.object({ confirmed: viewSchema, pending: inputsSchema });

export type Unsaved = z.infer<typeof unsavedSchema>;

/** From the JSON that a client has stored. Null when there is none, or it is damaged. */
export function unsavedIn(json: string | null): Unsaved | null {
  try {
    return unsavedSchema.parse(JSON.parse(json ?? ''));
  } catch {
    return null;
  }
}

export function predictionFrom(confirmed: PlatformerView): Prediction {
  return { confirmed, pending: [], predicted: confirmed, halt: null, idle: true };
}

export function extended(before: Prediction, inputs: readonly Input[]): [Prediction, readonly Happening[]] {
  if (inputs.length === 0) return [before, []];
  const { world, halt, idle, happenings } = play(before.predicted, inputs);
  const after = {
    confirmed: before.confirmed,
    pending: compacted([...before.pending, ...inputs]),
    predicted: { ...before.predicted, ...world },
    halt,
    idle: before.idle && idle,
  };
  return [after, happenings];
}

/**
 * Takes a later view from the server. If the prediction matched it, the ticks after it are kept. If not, as when a
 * second client plays the same run, they are dropped and `foreseen` is false.
 */
export function rebased(before: Prediction, view: PlatformerView): { prediction: Prediction; foreseen: boolean } {
  const [stored, rest] = splitInputs(before.pending, view.tick - before.confirmed.tick);
  const { world, halt } = play(before.confirmed, stored);
  const arrivesAsExpected =
    halt?.type === 'DoorReached'
      ? halt.to === view.level.number
      : dequal(world.hero, view.hero) && dequal(world.level, view.level);
  const foreseen = world.tick === view.tick && arrivesAsExpected;
  const [prediction] = extended(predictionFrom(view), foreseen && !view.over ? rest : []);
  return { prediction, foreseen };
}
