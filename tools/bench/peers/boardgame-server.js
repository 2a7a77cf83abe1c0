// A boardgame.io server for Conquest, on the PostgreSQL of the first argument or in memory.
import { createRequire } from 'node:module';
import { decide, evolve, initial, setUp, view } from './rules.js';

const require = createRequire(import.meta.url);
const { PostgresStore } = require('bgio-postgres');
const { ActivePlayers } = require('boardgame.io/core');
const { Origins, Server } = require('boardgame.io/server');
const { original } = require('immer');

const game = {
  name: 'conquest',
  // Undo would keep a copy of the state for each move.
  disableUndo: true,
  setup: ({ random }) => setUp(random.Number).reduce(evolve, initial()),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move({ G, playerID, random }, action) {
        // The rules copy what they change, so they need not pay for immer's proxies.
        const state = original(G);
        return decide(state, { seat: Number(playerID), action }, random.Number).reduce(evolve, state);
      },
    },
  },
  playerView: ({ G, playerID }) => view(G, playerID === null ? 'spectator' : Number(playerID)),
};

const [databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });
// Its `run` takes a port alone, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, onListening) => listen(port, '127.0.0.1', onListening);
const { appServer } = await server.run(0);
process.send(appServer.address().port);
process.on('disconnect', () => process.exit());
