import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';

/** Listens on a free port of loopback, and gives that. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server has no port.');
  return address.port;
}

/**
 * A load balancer on loopback: each connection goes to the next target, and all can be cut at once. It keeps its own port
 * while a target is down, so no other program can take that.
 */
export class Relay {
  port = 0;
  /** The ports to take turns with. A connection that meets one that is null is reset. */
  targets: () => readonly (number | null)[] = () => [];
  readonly #server = createServer((client) => this.#join(client));
  readonly #clients = new Set<Socket>();
  #turn = 0;

  async listen(): Promise<void> {
    this.port = await listen(this.#server);
  }

  cut(): void {
    for (const client of this.#clients) client.resetAndDestroy();
  }

  close(): void {
    this.#server.close();
    this.cut();
  }

  #join(client: Socket): void {
    const ports = this.targets();
    const port = ports[this.#turn++ % ports.length];
    if (!port) return void client.on('error', () => undefined).resetAndDestroy();
    const target = connect(port, '127.0.0.1');
    this.#clients.add(client);
    for (const [from, to] of [
      [client, target],
      [target, client],
    ] as const) {
      from.setNoDelay().pipe(to);
      from.on('error', () => to.destroy());
    }
    client.on('close', () => {
      this.#clients.delete(client);
      target.destroy();
    });
  }
}
