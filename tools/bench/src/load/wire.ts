import { once } from 'node:events';
import { WebSocket } from 'ws';

/** What the load trusts the server to send. Checking it would take the cores from the server. */
interface Frame<Data> {
  readonly type: string;
  readonly id: string;
  readonly payload: { readonly data: Data; readonly errors?: unknown };
}

type Listener = (frame: Frame<never>) => void;

const readFrame: (text: string) => Frame<never> = JSON.parse;

/** The least that speaks graphql-transport-ws, as the peers' load speaks their protocols with no client on top. */
export class Wire {
  readonly #listeners = new Map<string, Listener>();
  #lastId = 0;

  static async open(url: string, token?: string): Promise<Wire> {
    const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: { token } }));
    await once(socket, 'message');
    return new Wire(socket);
  }

  constructor(private readonly socket: WebSocket) {
    socket.on('message', (message: Buffer) => {
      const frame = readFrame(message.toString());
      if (frame.type === 'error' || (frame.type === 'next' && frame.payload.errors)) {
        throw new Error(`The server refused: ${JSON.stringify(frame.payload)}`);
      }
      if (frame.type === 'next') this.#listeners.get(frame.id)?.(frame);
      else this.#listeners.delete(frame.id);
    });
  }

  subscribe(query: string, variables: object, onData: (data: never) => void): void {
    const id = String(++this.#lastId);
    this.#listeners.set(id, ({ payload }) => onData(payload.data));
    this.socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
  }

  ask<Data>(query: string, variables: object = {}): Promise<Data> {
    return new Promise((resolve) => this.subscribe(query, variables, resolve));
  }

  close(): void {
    this.socket.terminate();
  }
}
