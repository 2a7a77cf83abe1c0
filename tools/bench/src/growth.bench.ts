import { range } from 'rollbook/engine';
import type { Server } from '@rollbook/server';
import { catchUp, multiplyHistory, playSample } from './history';
import { registerPlayers, withTables, type DrivenMatch } from './load/tables';
import { median, report, scaled, timeEach } from './measure';
import { withServerProcess } from './process';
import { environmentFor, withPostgres, withServer } from './stage';

const TABLES = scaled(32);
const WARM_UP_MOVES = scaled(600);
const ROUNDS = 9;
const MOVES_IN_A_ROUND = scaled(60);
const SAMPLE_ACCOUNTS = scaled(50);

const play = (tables: readonly DrivenMatch[], moves: number) =>
  Promise.all(tables.map(({ move }) => timeEach(moves, move)));

/** The two play rounds in turn, so that a machine that drifts does so for both. */
async function compareCosts(what: string, small: readonly DrivenMatch[], large: readonly DrivenMatch[]): Promise<void> {
  const ratios: number[] = [];
  for (const tables of [small, large]) await play(tables, WARM_UP_MOVES);
  while (ratios.length < ROUNDS) {
    const [before = NaN, after = NaN] = await timeEach(2, (turn) => play(turn ? large : small, MOVES_IN_A_ROUND));
    ratios.push(after / before);
  }
  report(`${what}: a move costs (target: at most 1.2)`, median(ratios), 'times as much');
}

type Fill = (server: Server) => Promise<unknown>;

function withFilledStore(fill: Fill, work: (tables: DrivenMatch[]) => Promise<void>): Promise<void> {
  return withPostgres(async (database) => {
    await withServer(database, fill);
    await withServer(database, catchUp);
    await withServerProcess(environmentFor(database), (url) => withTables([url], TABLES, {}, work));
  });
}

function compareStores(things: string, size: number, fill: (size: number) => Fill): Promise<void> {
  const what = `${(10 * size).toLocaleString('en')} ${things} against ${size.toLocaleString('en')}`;
  return withFilledStore(fill(size), (small) =>
    withFilledStore(fill(10 * size), (large) => compareCosts(what, small, large)),
  );
}

await compareStores('events', scaled(100_000), (events) => async (server) => {
  await playSample(server);
  await multiplyHistory(server, events);
});

await compareStores('accounts', scaled(10_000), (accounts) => async (server) => {
  for (const { wire } of await registerPlayers([server.url], SAMPLE_ACCOUNTS)) wire.close();
  await multiplyHistory(server, ((await server.store.log.head()) * accounts) / SAMPLE_ACCOUNTS);
});

await withPostgres((database) =>
  withServerProcess(environmentFor(database), (url) =>
    withTables([url], 2 * TABLES, {}, async (tables) => {
      const [young = [], old = []] = range(2).map((half) => tables.slice(half * TABLES, (half + 1) * TABLES));
      const age = WARM_UP_MOVES + (ROUNDS * MOVES_IN_A_ROUND) / 2;
      await play(old, 9 * age);
      await compareCosts(`a match of ${(10 * age).toLocaleString('en')} moves against ${age}`, young, old);
    }),
  ),
);
