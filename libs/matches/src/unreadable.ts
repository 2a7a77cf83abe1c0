import { ApiError } from '@rollbook/api';
import { anyJson, defineGame, GameFault, refuse, z, type Game, type Match } from 'rollbook/engine';

/** Stands for the state of a match whose game cannot fold it. The table's own events are folded all the same. */
export class Unreadable {
  readonly error: ApiError;

  constructor(cause: unknown) {
    const why = cause instanceof GameFault ? cause.publicMessage : 'One of its events cannot be read.';
    const message = `This match is kept, but cannot be opened. ${why}`;
    this.error = cause instanceof ApiError ? cause : new ApiError('UNAVAILABLE', message, 'MATCH_UNREADABLE');
  }
}

export function isUnreadable(match: Match | null): match is Match & { readonly state: Unreadable } {
  return match?.state instanceof Unreadable;
}

/** Whether the error comes of a game that is faulty or not loaded, and so concerns its own match alone. */
export function isGamesFailure(error: unknown): error is Error {
  const reason = error instanceof ApiError ? error.reason : undefined;
  return error instanceof GameFault || ['MATCH_UNREADABLE', 'GAME_NOT_LOADED', 'BUILD_UNUSABLE'].includes(reason ?? '');
}

const anyEvent = z.looseObject({ type: z.literal('Unread') });

/** A game that leaves its state as it is. With it, any match can be folded and aborted. */
export const NO_RULES: Game = defineGame({
  id: 'none',
  title: 'No rules',
  seats: { min: 1, max: 1 },
  schemas: { options: anyJson, action: anyEvent, event: anyEvent, view: anyJson },
  initial: (): unknown => null,
  decide: () => refuse('NO_RULES', 'This match has no rules.'),
  evolve: (state) => state,
  view: () => null,
  redact: (event) => event,
  legalActions: () => [],
  toAct: () => [],
  outcome: () => null,
});
