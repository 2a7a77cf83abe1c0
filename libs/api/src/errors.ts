import { explainIssues, type Refusal } from 'rollbook/engine';
import type { z } from 'zod';

export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'REFUSED',
  'CONFLICT',
  'RATE_LIMITED',
  'UNAVAILABLE',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error that the caller is told about. Its message is a sentence for a player. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

export const notFound = (thing: string) => new ApiError('NOT_FOUND', `There is no such ${thing}.`);
export const forbidden = (message: string) => new ApiError('FORBIDDEN', message);
export const badInput = (message: string, reason?: string) => new ApiError('BAD_USER_INPUT', message, reason);
export const refused = (reason: string, message: string) => new ApiError('REFUSED', message, reason);

export function found<Thing>(thing: Thing | null | undefined, name: string): Thing {
  if (thing == null) throw notFound(name);
  return thing;
}

/** Returns an accepted decision, and throws a refusal as an ApiError. */
export function accepted<Result extends { accepted: true }>(decision: Result | Refusal): Result {
  if (!decision.accepted) throw refused(decision.reason, decision.message);
  return decision;
}

/** `what` begins the sentence, as in "That action". */
export function parsed<Value>(schema: z.ZodType<Value>, input: unknown, what: string): Value {
  const result = schema.safeParse(input);
  if (!result.success) throw badInput(`${what} is not valid: ${explainIssues(result.error)}`);
  return result.data;
}

export function within(value: number, name: string, min: number, max: number): number {
  if (value < min || value > max) throw badInput(`${name} must be from ${min} to ${max}.`);
  return value;
}
