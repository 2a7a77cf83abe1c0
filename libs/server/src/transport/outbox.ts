import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** Past this, a sender waits until its message has left, and so a slow client slows its own subscriptions. */
const MAX_BYTES_AHEAD = 64 * 1024;

const corked: Duplex[] = [];

/**
 * Makes a socket's messages of one turn of the event loop leave in one write, since the system call is the dearest
 * part of a message. A failed write only ends the socket: told of it, graphql-ws would print a stack trace.
 */
export function gatherWrites(socket: WebSocket, stream: Duplex): void {
  const send = socket.send.bind(socket);
  Object.assign(socket, {
    send(message: string, done: () => void) {
      if (stream.writableCorked === 0) cork(stream);
      if (stream.writableLength > MAX_BYTES_AHEAD) {
        send(message, () => done());
      } else {
        send(message);
        done();
      }
    },
  });
}

function cork(stream: Duplex): void {
  stream.cork();
  if (corked.push(stream) === 1) setImmediate(uncorkAll);
}

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}
