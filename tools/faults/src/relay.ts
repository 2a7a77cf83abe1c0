import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A load balancer on loopback: each connection goes to the next node, and all can be cut at once. */
export class Relay {
  readonly #server = createServer((client) => this.#join(client));
  readonly #clients = new Set<Socket>();
  #turn = 0;

  constructor(private readonly ports: readonly number[]) {}

  async listen(port: number): Promise<void> {
    await once(this.#server.listen(port, '127.0.0.1'), 'listening');
  }

  cut(): void {
    for (const client of this.#clients) client.resetAndDestroy();
  }

  close(): void {
    this.#server.close();
    this.cut();
  }

  #join(client: Socket): void {
    const node = connect(this.ports[this.#turn++ % this.ports.length] ?? 0, '127.0.0.1');
    this.#clients.add(client);
    for (const [from, to] of [
      [client, node],
      [node, client],
    ] as const) {
      from.setNoDelay().pipe(to);
      from.on('error', () => to.destroy());
    }
    client.on('close', () => {
      this.#clients.delete(client);
      node.destroy();
    });
  }
}
