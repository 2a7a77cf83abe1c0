// Emmett's command handler on the PostgreSQL of the first argument: it loads a stream, decides and appends.
import { CommandHandler } from '@event-driven-io/emmett';
import { getPostgreSQLEventStore } from '@event-driven-io/emmett-postgresql';
import { drive, IN_FLIGHT } from '../src/load/closed-loop';
import { Skirmish } from '../src/load/skirmish';
import { decide, evolve, initial, setUp, view } from './rules.js';

/** Emmett reads a whole stream for each command, and advises short ones. So a match is left after this many moves. */
const MOVES_IN_A_STREAM = 20;

const store = getPostgreSQLEventStore(process.argv[2]);
await store.schema.migrate();
const handle = CommandHandler({
  initialState: initial,
  evolve: (state, { type, data }) => evolve(state, { type, ...data }),
});
const stored = (events) => events.map(({ type, ...data }) => ({ type, data }));

function mover(_, index) {
  const skirmish = new Skirmish();
  let commands = 0;
  return () => {
    const stream = `match-${index}_${Math.floor(commands / MOVES_IN_A_STREAM)}`;
    const first = commands++ % MOVES_IN_A_STREAM === 0;
    return handle(store, stream, (state) =>
      stored(first ? setUp(Math.random) : decide(state, skirmish.next(view(state, 'spectator')), Math.random)),
    );
  };
}

console.log(JSON.stringify(await drive(Array.from({ length: IN_FLIGHT }, mover))));
await store.close();
