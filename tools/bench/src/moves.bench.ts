import { resolve } from 'node:path';
import { compare } from './compare';
import { drive, IN_FLIGHT } from './load/closed-loop';
import { inParallel } from './load/in-parallel';
import { withTables, type TablePlan } from './load/tables';
import { withWebhook } from './load/webhook';
import { Wire } from './load/wire';
import { runPeer } from './peers';
import { withEmbeddedProcess, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const KIT_GAME = ['--game', resolve('tools/bench/src/load/tag.game.ts')];

const play = (urls: readonly string[], plan: TablePlan = {}) =>
  withTables(urls, IN_FLIGHT, plan, (tables) => drive(tables.map(({ move }) => move)));

const withNode = <Result>(work: (url: string) => Promise<Result>, args?: readonly string[]) =>
  withPostgres((database) => withServerProcess(environmentFor(database), work, args));

const onOneNode = (plan: TablePlan, args?: readonly string[]) => withNode((url) => play([url], plan), args);

const withReceiver = (status: number) =>
  withPostgres((database) =>
    withServerProcess({ ...environmentFor(database), ROLLBOOK_WEBHOOK_ALLOW: '127.0.0.1' }, (url) =>
      withWebhook(url, status, () => play([url])),
    ),
  );

const onTwoNodes = () =>
  withPostgres((database) =>
    withServerProcess(environmentFor(database), (one) =>
      withServerProcess(environmentFor(database), (other) => play([one, other])),
    ),
  );

/** The sockets have no token, which would be looked up in the database for each mutation but a move. */
async function doNothing(url: string) {
  const wires = await inParallel(IN_FLIGHT, 8, () => Wire.open(url));
  const movers = wires.map((wire) => () => wire.ask('mutation { __typename }'));
  return drive(movers).finally(() => wires.forEach((wire) => wire.close()));
}

await compare('moves', [
  { name: 'boardgame.io on PostgreSQL', run: () => withPostgres((url) => runPeer('boardgame', url)) },
  { name: 'boardgame.io in memory', run: () => runPeer('boardgame') },
  { name: 'Rollbook, as our clients send and ask (target: 10 x)', run: () => onOneNode({}) },
  { name: 'Rollbook, with the whole view (target: 9 x)', run: () => onOneNode({ wholeView: true }) },
  { name: 'Rollbook, embedded (target: 4 x)', run: () => withEmbeddedProcess((url) => play([url])) },
  { name: 'Rollbook, a mutation that does nothing', once: true, run: () => withNode(doNothing) },
  { name: 'Rollbook, a kit game with its legal actions', once: true, run: () => onOneNode({ game: 'tag' }, KIT_GAME) },
  { name: 'Rollbook, moves over HTTP', once: true, run: () => onOneNode({ overHttp: true }) },
  { name: 'Rollbook, two nodes, with the seats of each match apart', once: true, run: onTwoNodes },
  { name: 'Rollbook, with a webhook for every turn', once: true, run: () => withReceiver(204) },
  { name: 'Rollbook, with a webhook that fails', once: true, run: () => withReceiver(503) },
]);
