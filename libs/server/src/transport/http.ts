import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import type { Door } from './door';
import { HttpErrors } from './http-errors';
import { pagesIn } from './pages';

/** All of HTTP that is not GraphQL itself. */
export async function setUpHttp(app: NestFastifyApplication, door: Door, logger: Logger, pages: string | undefined) {
  app.useGlobalFilters(new HttpErrors(logger));
  app.enableCors({
    origin: (origin, answer) => answer(null, origin !== undefined && door.allows(origin)),
    exposedHeaders: ['x-request-id'],
    maxAge: 3600,
  });
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, reply, done) => {
      reply.header('x-content-type-options', 'nosniff').header('x-request-id', request.id);
      done((request.routeOptions.url === '/graphql' && door.refusalOfOrigin(request.raw)) || undefined);
    });
  if (pages) await app.register(fastifyStatic, pagesIn(pages));
}
