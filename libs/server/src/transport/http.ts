import type { Socket } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { LIMITS } from '../limits/limits';
import type { RequestPolicy } from './request-policy';
import { HttpErrors } from './http-errors';
import { servePages, type Pages } from './pages';

export const COST_HEADER = 'x-operation-cost';

/** All of HTTP that is not GraphQL itself. */
export async function setUpHttp(
  app: NestFastifyApplication,
  policy: RequestPolicy,
  logger: Logger,
  pages: Pages | null,
) {
  app.useGlobalFilters(new HttpErrors(logger));
  app.enableCors({
    origin: (origin, answer) => answer(null, origin !== undefined && policy.allows(origin)),
    exposedHeaders: ['date', 'x-request-id', COST_HEADER],
    maxAge: 3600,
  });
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, reply, done) => {
      if (isFlooding(reply)) return void request.socket.destroy();
      reply.header('x-content-type-options', 'nosniff').header('x-request-id', request.id);
      done((request.routeOptions.url === '/graphql' && policy.refusalOfOrigin(request.raw)) || undefined);
    });
  if (pages) await app.getHttpAdapter().getInstance().register(servePages, pages);
}

const pipelined = new WeakMap<Socket, number>();

/**
 * Whether a connection has pipelined too many requests, which Node parses all at once. Their responses have no socket
 * yet.
 */
function isFlooding({ raw, request: { socket } }: FastifyReply): boolean {
  const ahead = raw.socket ? 0 : (pipelined.get(socket) ?? 0) + 1;
  pipelined.set(socket, ahead);
  return ahead > LIMITS.pipelined;
}
