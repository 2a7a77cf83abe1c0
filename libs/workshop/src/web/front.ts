import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { mime } from '@fastify/send';
import fastifyStatic from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';
import { execute, graphql, subscribe } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { createProxyServer, proxyUpgrade } from 'httpxy';
import { z } from 'rollbook/engine';
import { WebSocketServer } from 'ws';
import { workshopApi } from '../api/api';
import { LARGEST_FILE_MIB } from '../protocol';
import type { Workshop } from '../workshop';
import { isForeign, LOOPBACK } from './loopback';

const API = '/dev/graphql';
const FOREIGN = 'The workshop answers only its own pages, at 127.0.0.1 or localhost.';

/** As strict as the site's, so that a screen which works here works there. Only the seats are framed. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'self'",
].join('; ');

const operationSchema = z.object({ query: z.string(), variables: z.record(z.string(), z.unknown()).nullish() });

export interface FrontPlan {
  readonly port: number;
  /** The folder of the workshop's built page. */
  readonly pages: string;
  /** Where all that is not under /dev is passed on. It is told the front's own address. */
  readonly siteUrl: (own: string) => Promise<string>;
}

const isOwn = ({ url = '' }: IncomingMessage) => /^\/dev([/?]|$)/.test(url);

/** The one port of `rollbook dev`. */
export async function startFront(workshop: Workshop, { port, pages, siteUrl }: FrontPlan) {
  // In a JSON string, a file's every quote takes two bytes.
  const app = fastify({ bodyLimit: 2 * LARGEST_FILE_MIB * 2 ** 20, forceCloseConnections: true });
  const proxy = createProxyServer();
  const site = () => siteUrl(app.listeningOrigin);
  app.addHook('onRequest', async (request, reply) => {
    if (isForeign(request.raw)) return reply.code(403).send(FOREIGN);
    reply.header('x-content-type-options', 'nosniff');
    if (isOwn(request.raw)) return void reply.header('content-security-policy', POLICY);
    try {
      await proxy.web(request.raw, reply.raw, { target: await site() });
    } catch (error) {
      if (!reply.raw.headersSent) return reply.code(503).send(`The site does not answer. ${String(error)}`);
      reply.raw.destroy();
    }
    return reply.hijack();
  });

  await app.register(fastifyStatic, { root: pages, prefix: '/dev', redirect: true });
  serveGameFiles(app, workshop);
  const sockets = serveApi(app, workshop);

  const upgraded = new Set<Duplex>();
  app.server.on('upgrade', (request, socket, head) => {
    upgraded.add(socket.on('error', () => socket.destroy()).on('close', () => upgraded.delete(socket)));
    if (isForeign(request)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
    else if (isOwn(request))
      sockets.handleUpgrade(request, socket, head, (opened) => sockets.emit('connection', opened, request));
    else
      site()
        .then((url) => proxyUpgrade(url, request, socket, head, { xfwd: false }))
        .catch(() => socket.destroy());
  });

  await app.listen({ port, host: LOOPBACK });
  async function close() {
    for (const socket of upgraded) socket.destroy();
    await app.close();
  }
  return { url: app.listeningOrigin, close };
}

function serveGameFiles(app: FastifyInstance, workshop: Workshop): void {
  // A page that is one save behind gets the newer file, and is about to be told of that save.
  app.get<{ Params: { file: string } }>('/dev/games/:id/:file', ({ params: { file } }, reply) => {
    const bytes = workshop.build?.browserFiles.get(file);
    if (!bytes) return reply.code(404).send('There is no such file.');
    return reply
      .header('cache-control', 'max-age=86400, immutable')
      .type(mime.getType(file) ?? 'application/octet-stream')
      .send(bytes);
  });
}

function serveApi(app: FastifyInstance, workshop: Workshop): WebSocketServer {
  const api = workshopApi(workshop);
  // A countdown reads the server's time from this answer.
  app.get('/dev/healthz', () => 'ok');
  app.post(API, async ({ body }, reply) => {
    const operation = operationSchema.safeParse(body).data;
    if (!operation) return reply.code(400).send({ errors: [{ message: 'Send a query, and its variables.' }] });
    return graphql({ ...api, source: operation.query, variableValues: operation.variables });
  });
  const sockets = new WebSocketServer({ noServer: true, path: API });
  useServer(
    {
      schema: api.schema,
      execute: (args) => execute({ ...args, ...api }),
      subscribe: (args) => subscribe({ ...args, ...api }),
    },
    sockets,
  );
  return sockets;
}
