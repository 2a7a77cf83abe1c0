import { THE_SERVER } from '@rollbook/event-store';
import { gamesIn } from '@rollbook/folders';
import { Deployment, Games } from '@rollbook/matches';
import type { Server } from '@rollbook/server';
import { itemAt, range } from 'rollbook/engine';
import { withTables } from './load/tables';
import { median, report, scaled, timeEach } from './measure';
import { withServerProcess } from './process';
import { environmentFor, planFor, withPostgres, withServer } from './stage';
import { startConquest } from './store-match';

const BUILDS = scaled(200);
const ROUNDS = 3;
const MOVES = scaled(400);

/** Serves so many versions of Conquest in turn, and leaves a live match on each, so that none is deleted. */
async function addBuilds(server: Server, database: string, count: number): Promise<void> {
  const conquest = itemAt(planFor(database).games, 0);
  for (const version of range(count)) {
    const rules = { code: `${conquest.rules.code}// ${version}` };
    const hosted = { ...conquest, rules, game: itemAt(gamesIn(rules, 'Conquest'), 0) };
    const deployment = new Deployment(server.store, new Games(server.store.sql, [hosted]));
    await deployment.join({ alone: false });
    await server.store.execute({
      sender: THE_SERVER,
      locks: [],
      decide: (unit) => startConquest(server, unit, 14 * 86_400),
    });
    await deployment.leave();
  }
}

async function measure(database: string) {
  const began = performance.now();
  return withServerProcess(environmentFor(database), async (url) => {
    const startMs = performance.now() - began;
    const moves = await withTables([url], 1, {}, (tables) => timeEach(2 * MOVES, itemAt(tables, 0).move));
    return { startMs, moveMs: median(moves.slice(MOVES)) };
  });
}

await withPostgres((few) =>
  withPostgres(async (many) => {
    await withServer(few, () => Promise.resolve());
    await withServer(many, (server) => addBuilds(server, many, BUILDS - 1));
    // The two take turns, so that a busy machine weighs on both alike.
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push([await measure(few), await measure(many)]);
    for (const [place, builds] of [1, BUILDS].entries()) {
      const figures = rounds.map((round) => itemAt(round, place));
      report(`with ${builds} builds of a game: until ready`, median(figures.map(({ startMs }) => startMs)), 'ms');
      report(`with ${builds} builds of a game: a move`, median(figures.map(({ moveMs }) => moveMs)), 'ms');
    }
  }),
);
