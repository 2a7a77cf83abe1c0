import type { MonsterMove } from '../schemas/events';
import type { Room } from '../schemas/things';
import { OPPOSITE } from '../world/grid';
import { afterSteps } from './evolve';

/** One step or one attack of a monster, and the room after it. */
export interface Frame {
  readonly move: MonsterMove;
  readonly room: Room;
}

/**
 * Splits the moves of a `TurnEnded` for animation. It works back from the room as they left it, because the action
 * that spends the last point and the monsters' turn are one command, with no view between them.
 */
export function framesOf(after: Room, moves: readonly MonsterMove[]): Frame[] {
  const undone = moves.map((move) => ({ ...move, steps: move.steps.map((step) => OPPOSITE[step]) }));
  let room = undone.reduce(afterSteps, after);
  return moves
    .flatMap(({ monster, kind, steps, hits }): MonsterMove[] => [
      ...steps.map((step) => ({ monster, kind, steps: [step], hits: [] })),
      ...hits.map((hit) => ({ monster, kind, steps: [], hits: [hit] })),
    ])
    .map((move) => ({ move, room: (room = afterSteps(room, move)) }));
}
