import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';

export interface SocketExtra {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
}

/** A socket that has not answered one ping by the next is closed. */
const PING_EVERY_MS = 12_000;
/** A client that sends operations and reads no answers has this much waiting for it at most. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
const MAX_BYTES_AHEAD = 64 * 1024;

/** Speaks graphql-ws on a socket. Its own adapter for `ws` prints a stack trace for a client's bad frame or reset. */
export function speak(protocol: Server<SocketExtra>, extra: SocketExtra, logger: Logger): void {
  const { socket } = extra;
  function fail(error: unknown) {
    logger.error({ err: error }, 'A message on a socket failed');
    socket.close(CloseCode.InternalServerError, 'Internal server error');
  }
  const onClose = protocol.opened(
    {
      protocol: socket.protocol,
      send: (message) => send(extra, message),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) =>
        socket.on('message', (message: Buffer) => {
          if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
          else handle(message.toString()).catch(fail);
        }),
    },
    extra,
  );
  socket.on('error', (error) => logger.debug({ err: error }, 'A socket failed'));
  socket.once('close', (code, reason) => void onClose(code, reason.toString()).catch(fail));
  keepAlive(socket);
}

const corked: Duplex[] = [];

/**
 * A socket's messages of one turn of the event loop leave in one write, since the system call is the dearest part of a
 * message. Once much is waiting, this resolves only when the message has left, so a slow client slows its own
 * subscriptions. A failed write closes the socket.
 */
export function send({ socket, request: { socket: stream } }: SocketExtra, message: string): Promise<void> | undefined {
  if (stream.writableCorked === 0) {
    stream.cork();
    if (corked.push(stream) === 1) setImmediate(uncorkAll);
  }
  if (stream.writableLength > MAX_BYTES_AHEAD) return new Promise((sent) => socket.send(message, () => sent()));
  socket.send(message);
  return undefined;
}

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

function keepAlive(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PING_EVERY_MS);
  socket.on('pong', () => (answered = true)).once('close', () => clearInterval(timer));
}
