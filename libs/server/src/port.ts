import { once } from 'node:events';
import { createServer } from 'node:net';
import { CannotStart, codeOf, messageOf } from '@rollbook/event-store';
import type { FastifyInstance } from 'fastify';
import type { Settings } from './settings';

/** Tried before anything else, so that a taken port fails at once and changes nothing. */
export async function demandFreePort({ host, port }: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new CannotStart(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is taken on ${host}. Stop what uses it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (HOST, PORT): ${messageOf(error)}.`,
    );
  }
  await once(probe.close(), 'close');
}

/** Until the server listens, a port of 0 is not yet known. */
export function addressServed({ host, port }: Settings, server: FastifyInstance): string {
  const bound = server.addresses().find((address) => typeof address !== 'string');
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${bound?.port ?? port}`;
}
