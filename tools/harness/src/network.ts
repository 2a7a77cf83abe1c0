import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterThisFile } from './clean-up';

/** A TCP relay before the server, which loses what a network would. */
export async function unreliableRoute({ url }) {
  const sockets = new Set();
  const route = {
    url: '',
    connections: 0,
    closed: 0,
    answersToLose: 0,
    down: false,
    frozen: false,
    stall: () => sockets.forEach((socket) => socket.pause()),
    resume: () => sockets.forEach((socket) => socket.resume()),
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const relay = createServer((near) => {
    route.connections++;
    if (route.down) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => [near, far].forEach((end) => end.destroy()));
    }
    near.on('close', () => route.closed++).pipe(far);
    far.on('data', (chunk) => {
      if (route.answersToLose > 0) return void (route.answersToLose--, near.destroy());
      if (!route.frozen) near.write(chunk);
    });
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  afterThisFile(() => (route.cut(), relay.close()));
  route.url = `http://127.0.0.1:${relay.address().port}`;
  return route;
}

/** A port that refuses connections. It is the near end of one that stays open, so no other process can take it. */
export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const holder = connect({ port: server.address().port, host: '127.0.0.1', localAddress: '127.0.0.1' });
  await once(holder, 'connect');
  afterThisFile(() => (holder.destroy(), server.close()));
  return holder.localPort;
}
