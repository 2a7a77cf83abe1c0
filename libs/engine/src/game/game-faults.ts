import type { Game } from './game';
import { containsUnion, ShapeError, shapeOf, taggedShapes } from './shapes';

export const MAX_SEATS = 16;

/** What is wrong with a game's definition, one sentence for each part. */
export function gameFaults(game: Game): string[] {
  const { min, max } = game.seats;
  const { options, action, event, seenEvent, view } = game.schemas;
  const checks: (() => string | false)[] = [
    () => !/^[a-z][a-z0-9]{0,31}$/.test(game.id) && 'id must be a lower-case letter, then up to 31 letters or digits.',
    () =>
      !(Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= MAX_SEATS) &&
      `seats must be whole numbers with 1 <= min <= max <= ${MAX_SEATS}.`,
    () => !(Number.isInteger(game.version) && game.version >= 1) && 'version must be a whole number from 1.',
    () => shapeOf(options, 'schemas.options').kind !== 'object' && 'schemas.options must be an object.',
    () => !options.safeParse({}).success && 'schemas.options must give every option a default.',
    () => shapeOf(view, 'schemas.view').kind !== 'object' && 'schemas.view must be an object.',
    () => taggedShapes(action, 'schemas.action').some(containsUnion) && 'schemas.action has a union in its arguments.',
    () => taggedShapes(event, 'schemas.event').length === 0 && 'schemas.event is empty.',
    () => taggedShapes(seenEvent, 'schemas.seenEvent').length === 0 && 'schemas.seenEvent is empty.',
  ];
  return checks.flatMap((check) => {
    try {
      return check() || [];
    } catch (error) {
      if (error instanceof ShapeError) return error.message;
      throw error;
    }
  });
}
