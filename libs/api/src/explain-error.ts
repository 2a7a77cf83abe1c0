import { CommandIdReused, Contention, isTransient, Unavailable, UnstorableText } from '@rollbook/event-store';
import { ApiError } from './errors';

/** What the caller may be told of an error, or null when it is the server's own fault and must stay hidden. */
export function explainError(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error;
  if (error instanceof CommandIdReused) return new ApiError('CONFLICT', error.message, 'COMMAND_ID_REUSED');
  if (error instanceof Contention) return new ApiError('CONFLICT', error.message, 'CONTENTION');
  if (error instanceof UnstorableText) return new ApiError('BAD_USER_INPUT', error.message);
  if (error instanceof Unavailable) return new ApiError('UNAVAILABLE', error.message);
  if (isTransient(error))
    return new ApiError('UNAVAILABLE', 'The server cannot reach its database. Try again shortly.');
  return null;
}
