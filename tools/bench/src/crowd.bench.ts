import { setTimeout } from 'node:timers/promises';
import { itemAt } from 'rollbook/engine';
import { inParallel } from './load/in-parallel';
import { registerPlayers, startConquest, type Player } from './load/tables';
import { Wire } from './load/wire';
import { median, percentile, report, scaled } from './measure';
import { residentBytes, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const MATCHES = scaled(10_000);
const SOCKETS = scaled(5000);
const ACCOUNTS = 2 * scaled(100);
/** The matches start evenly over one turn. Nobody moves, so then they time out at the same rate. */
const TURN_SECONDS = scaled(60);

const UPDATES = `subscription ($id: ID!) {
  matchUpdated(id: $id, after: 0) { events { version type data } match { version view } } }`;

interface Update {
  readonly matchUpdated: { readonly events: readonly { type: string; data: { deadline?: number } }[] };
}

/** How long after its deadline the first timeout of a match reached the socket. */
function lateness(wire: Wire, id: string): Promise<number> {
  let deadline = NaN;
  return new Promise((resolve) => {
    wire.subscribe(UPDATES, { id }, ({ matchUpdated }: Update) => {
      for (const { type, data } of matchUpdated.events) {
        if (type === 'TurnTimedOut') resolve(Date.now() - deadline);
        deadline = data.deadline ?? deadline;
      }
    });
  });
}

async function measure(url: string, players: readonly Player[], wires: readonly Wire[]): Promise<void> {
  const began = performance.now();
  const started = await inParallel(MATCHES, ACCOUNTS / 2, async (index) => {
    await setTimeout(Math.max(0, began + (index / MATCHES) * TURN_SECONDS * 1000 - performance.now()));
    const host = (2 * index) % ACCOUNTS;
    const id = await startConquest(itemAt(players, host), itemAt(players, host + 1), TURN_SECONDS);
    return { late: lateness(itemAt(wires, (2 * index + Math.floor((2 * index) / SOCKETS)) % SOCKETS), id) };
  });
  report(`${MATCHES.toLocaleString('en')} matches were started in`, (performance.now() - began) / 1000, 's');

  const timedOut = Promise.all(started.map(({ late }) => late));
  let peak = 0;
  do peak = Math.max(peak, await residentBytes(url));
  while (!(await Promise.race([timedOut, setTimeout(2000, null)])));
  const samples = await timedOut;
  report(`peak memory, with ${SOCKETS.toLocaleString('en')} sockets (target: under 1,024)`, peak / 2 ** 20, 'MB');
  report('from a deadline until a socket has its timeout, median', median(samples), 'ms');
  report('the same, p99 (target: under 1,000)', percentile(samples, 0.99), 'ms');
}

await withPostgres((database) =>
  withServerProcess(environmentFor(database), async (url) => {
    const players = await registerPlayers([url], ACCOUNTS);
    const wires = await inParallel(SOCKETS, 50, (index) => Wire.open(url, itemAt(players, index % ACCOUNTS).token));
    await measure(url, players, wires);
    for (const wire of [...wires, ...players.map((player) => player.wire)]) wire.close();
  }),
);
