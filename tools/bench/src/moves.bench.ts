import { FollowMatch, PlayAction } from 'rollbook/client';
import { compare } from './compare';
import { drive, IN_FLIGHT } from './load/closed-loop';
import { withTables, type TablePlan } from './load/tables';
import { withWebhook } from './load/webhook';
import { runPeer } from './peers';
import { withEmbeddedProcess, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const play = (urls: readonly string[], plan: TablePlan = {}) =>
  withTables(urls, IN_FLIGHT, plan, (tables) => drive(tables.map(({ move }) => move)));

const onOneNode = (plan: TablePlan) =>
  withPostgres((database) => withServerProcess(environmentFor(database), (url) => play([url], plan)));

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

await compare('moves', [
  { name: 'boardgame.io on PostgreSQL', run: () => withPostgres((url) => runPeer('boardgame', url)) },
  { name: 'boardgame.io in memory', once: true, run: () => runPeer('boardgame') },
  { name: 'Rollbook over the socket (target: 5 x, p99 under 50 ms)', run: () => onOneNode({}) },
  { name: 'Rollbook, moves over HTTP', once: true, run: () => onOneNode({ overHttp: true }) },
  {
    name: 'Rollbook, as our clients send and ask',
    run: () => onOneNode({ subscription: FollowMatch.toString(), mutation: PlayAction.toString(), overHttp: true }),
  },
  { name: 'Rollbook, with a webhook for every turn', once: true, run: () => withReceiver(204) },
  { name: 'Rollbook, with a webhook that fails', once: true, run: () => withReceiver(503) },
  { name: 'Rollbook, two nodes, with the seats of each match apart', once: true, run: onTwoNodes },
  { name: 'Rollbook, embedded', once: true, run: () => withEmbeddedProcess((url) => play([url])) },
]);
