import type { z } from 'zod';
import { hasAllParts, partFaults } from './game-parts';
import { NAMING, ShapeError, shapeOf, taggedShapes } from './shapes';

export const MAX_SEATS = 16;

/** Every typed mutation has these beside the fields of its action. */
const ENVELOPE = ['matchId', 'expectedVersion', 'commandId'];

/** What is wrong with a game's definition, one sentence for each part. `taken` holds the ids of the other games. */
export function gameFaults(game: unknown, taken: readonly string[] = []): string[] {
  if (!hasAllParts(game)) return partFaults(game);
  const { min, max } = game.seats;
  const { options, action, event, seenEvent, view } = game.schemas;
  const checks: (() => string | string[] | false)[] = [
    () =>
      !/^[a-z][a-z0-9]{0,31}$/.test(game.id) &&
      'id must be a lower-case letter, then up to 31 lower-case letters or digits, such as "connect4".',
    () => taken.includes(game.id) && `id "${game.id}" is taken by another game.`,
    () =>
      !(Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= MAX_SEATS) &&
      `seats must be whole numbers with 1 <= min <= max <= ${MAX_SEATS}.`,
    () => !(Number.isInteger(game.version) && game.version >= 1) && 'version must be a whole number from 1.',
    () => shapeOf(options, 'schemas.options').kind !== 'object' && `schemas.options must be an object. ${NAMING}`,
    () => !options.safeParse({}).success && 'schemas.options must give every option a default.',
    () => shapeOf(view, 'schemas.view').kind !== 'object' && `schemas.view must be an object. ${NAMING}`,
    () =>
      taggedShapes(action, 'schemas.action').flatMap(({ tag = '', fields }) =>
        ENVELOPE.filter((name) => name in fields).map((name) => `schemas.action.${tag}.${name} has a reserved name.`),
      ),
    () => tagFault(action, 'schemas.action'),
    () => tagFault(event, 'schemas.event'),
    () => seenEvent !== event && tagFault(seenEvent, 'schemas.seenEvent'),
  ];
  const faults = checks.flatMap((check) => {
    try {
      return check() || [];
    } catch (error) {
      if (error instanceof ShapeError) return error.message;
      throw error;
    }
  });
  // Each check that reads a bad schema finds the same fault.
  return [...new Set(faults)];
}

function tagFault(schema: z.ZodType, path: string): string | false {
  const tags = taggedShapes(schema, path).map(({ tag }) => tag);
  const repeated = tags.find((tag, index) => tags.indexOf(tag) !== index);
  if (repeated !== undefined) return `${path} has the type "${repeated}" twice.`;
  return tags.length === 0 && `${path} is empty.`;
}
