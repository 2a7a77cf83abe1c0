// The load for boardgame.io: authenticated moves, each of which both seats get.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { drive, IN_FLIGHT } from '../src/load/closed-loop';
import { Skirmish } from '../src/load/skirmish';

const server = fork(new URL('boardgame-server.mjs', import.meta.url), process.argv.slice(2), { stdio: 'inherit' });
const [port] = await once(server, 'message');
const url = `http://127.0.0.1:${port}`;

async function askLobby(path, body) {
  const posting = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/conquest/${path}`, body && posting)).json();
}

const next = (socket, event) => new Promise((resolve) => socket.once(event, (_, payload) => resolve(payload)));

async function sit(matchID, playerID) {
  const { playerCredentials: credentials } = await askLobby(`${matchID}/join`, { playerID, playerName: playerID });
  const socket = io(`${url}/conquest`, { transports: ['websocket'], forceNew: true });
  socket.emit('sync', matchID, playerID, credentials, 2);
  const { state } = await next(socket, 'sync');
  // Connecting rewrites the match's players, and would undo a join that came meanwhile.
  while (!(await askLobby(matchID)).players[playerID].isConnected);
  return { socket, playerID, credentials, state };
}

async function openTable() {
  const { matchID } = await askLobby('create', { numPlayers: 2 });
  const seats = [await sit(matchID, '0'), await sit(matchID, '1')];
  const skirmish = new Skirmish();
  let { state } = seats[0];
  return async () => {
    const { seat, action } = skirmish.next(state.G);
    const { socket, playerID, credentials } = seats[seat];
    const move = { type: 'MAKE_MOVE', payload: { type: 'act', args: [action], playerID, credentials } };
    socket.emit('update', move, state._stateID, matchID, playerID);
    [state] = await Promise.all(seats.map((each) => next(each.socket, 'update')));
  };
}

const movers = [];
while (movers.length < IN_FLIGHT) movers.push(await openTable());
console.log(JSON.stringify(await drive(movers)));
process.exit();
