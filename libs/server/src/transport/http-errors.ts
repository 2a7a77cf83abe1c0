import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ApiError, explainError, type ErrorCode } from '@rollbook/api';
import { codeOf, messageOf } from '@rollbook/event-store';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { formatError } from './format-error';

const STATUSES: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  REFUSED: 409,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** Gives errors outside GraphQL, such as a body that is not JSON, the form of those inside it. */
@Catch()
export class HttpErrors implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw error;
    // A client that hangs up on a download is no fault, and hears no answer.
    if (codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE') return;
    const given = frameworkStatusOf(error);
    const isClients = given !== undefined && given < 500;
    const told = isClients ? new ApiError(given === 404 ? 'NOT_FOUND' : 'BAD_USER_INPUT', messageOf(error)) : error;
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    void reply
      .status(isClients ? given : statusOf(error))
      .send({ errors: [formatError(told, this.logger, reply.request.id)] });
  }
}

export function statusOf(error: unknown): number {
  const told = explainError(error);
  return told ? STATUSES[told.code] : 500;
}

function frameworkStatusOf(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : undefined;
}
