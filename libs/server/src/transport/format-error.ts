import { ApiRequest, explainError } from '@rollbook/api';
import { GameFault } from 'rollbook/engine';
import { newRequestId } from '@rollbook/event-store';
import { GraphQLError, type ExecutionResult, type FormattedExecutionResult, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { LIMITS } from '../limits/limits';
import { locationsOf } from '../limits/locations';

const MAX_MESSAGE_LENGTH = 1000;

export function formatResult(
  { data, errors }: ExecutionResult,
  request: unknown,
  logger: Logger,
): FormattedExecutionResult {
  if (!errors) return { data };
  const requestId = request instanceof ApiRequest ? request.id : undefined;
  const told = errors.slice(0, LIMITS.errorsInAnswer).map((error) => formatError(error, logger, requestId));
  // `data` is left out altogether: even as undefined it would mean that the operation ran, and Nest would answer 200.
  return data === undefined ? { errors: told } : { data, errors: told };
}

/** What a client is told of an error, on either transport. The server's own faults are logged, and told by id only. */
export function formatError(error: unknown, logger: Logger, requestId = newRequestId()): GraphQLFormattedError {
  const [locations, path] = error instanceof GraphQLError ? [locationsOf(error), error.path] : [];
  const cause = rootCauseOf(error);
  const told = explainError(cause);
  if (told) return { message: told.message, locations, path, extensions: { code: told.code, reason: told.reason } };
  if (error instanceof GraphQLError && isAboutTheRequest(error, cause)) {
    return { message: shortened(error.message), locations, extensions: { code: 'BAD_USER_INPUT' } };
  }
  logger.error({ err: cause, requestId, path }, 'A request failed');
  const fault = cause instanceof GameFault ? cause : undefined;
  const message = fault?.publicMessage ?? 'Something went wrong on the server, and has been logged.';
  const extensions = { code: 'INTERNAL_SERVER_ERROR', reason: fault && 'GAME_FAULT', requestId };
  return { message, locations, path, extensions };
}

function rootCauseOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCauseOf(error.originalError) : error;
}

/** An error with no path came before execution: from parsing, validation or the variables. */
function isAboutTheRequest(error: GraphQLError, cause: unknown): boolean {
  if (error.path) return /^(Argument|Variable) "/.test(error.message);
  return cause instanceof GraphQLError || locationsOf(error) !== undefined;
}

/** GraphQL repeats a bad value, however long it is. */
function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, MAX_MESSAGE_LENGTH / 2)}…${message.slice(-MAX_MESSAGE_LENGTH / 2)}`;
}
