import { setTimeout } from 'node:timers/promises';
import { Resign, StartSolo } from 'rollbook/client';
import type { Dice } from 'rollbook/engine';
import { Redis } from 'ioredis';
import { playBadGame } from './bad-game';
import type { Cluster } from './cluster';
import { registerGuest } from './pastimes/newcomers';
import type { Play } from './play';

/** Faults of different lanes overlap. A node's restart shares PostgreSQL's, since none can start without it. */
export const LANES = ['nodes and PostgreSQL', 'Redis and clients', 'pauses and receivers'] as const;

export interface Fault<On = Cluster> {
  readonly name: string;
  readonly lane: (typeof LANES)[number];
  /** Breaks something, and mends it again before it returns. */
  readonly strike: (site: On, dice: Dice, play: Play) => Promise<void> | void;
}

type Strike = Fault['strike'];
type ServiceName = 'postgres' | 'redis';

/** Some last longer than it takes for silence to count as an outage. */
const aWhile = (dice: Dice) => setTimeout(dice.between(100, 4500));

const restartService =
  (name: ServiceName, signal: NodeJS.Signals): Strike =>
  async (cluster, dice) => {
    await cluster[name].stop(signal);
    const from = Date.now();
    await aWhile(dice);
    if (name === 'postgres') cluster.outages.push({ from, to: Date.now() });
    await cluster[name].start();
  };

const freezeService =
  (name: ServiceName): Strike =>
  async (cluster, dice) => {
    await cluster[name].freeze();
    await aWhile(dice);
    cluster[name].thaw();
  };

const inLane = (lane: Fault['lane'], strikes: Record<string, Strike>): Fault[] =>
  Object.entries(strikes).map(([name, strike]) => ({ name, lane, strike }));

export const FAULTS: readonly Fault[] = [
  ...inLane('nodes and PostgreSQL', {
    async 'kill a node'({ nodes }, dice) {
      const node = dice.pick(nodes);
      await node.end('SIGKILL');
      await node.start();
    },
    async 'drain a node, and bring it back with a new build'(cluster, dice) {
      const node = dice.pick(cluster.nodes);
      await node.end('SIGTERM');
      await cluster.release(node);
    },
    'restart PostgreSQL': restartService('postgres', 'SIGINT'),
    'crash PostgreSQL': restartService('postgres', 'SIGQUIT'),
    'freeze PostgreSQL': freezeService('postgres'),
    async "cut PostgreSQL's connections"(cluster) {
      await cluster.execute(
        `select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'rollbook'`,
      );
    },
    async 'stall the writes'(cluster, dice) {
      await cluster.execute(`select from head for update; select pg_sleep(${dice.between(500, 6000) / 1000})`);
    },
    // What PostgreSQL says when a table cannot grow. With no room for its WAL it crashes, which is another fault.
    async "fill PostgreSQL's disk"(cluster, dice) {
      await cluster.execute(`create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
        create trigger full_disk before insert on event_rows for each row execute function full_disk()`);
      await aWhile(dice);
      await cluster.execute('drop function full_disk cascade');
    },
  }),
  ...inLane('Redis and clients', {
    'stop Redis': restartService('redis', 'SIGKILL'),
    'freeze Redis': freezeService('redis'),
    async 'empty Redis'({ redis }) {
      const connection = new Redis(redis.url);
      await connection.flushall();
      connection.disconnect();
    },
    "cut the clients' connections": ({ relay }) => relay.cut(),
    'play a bad game': (_, dice, { admin }) => playBadGame(admin, dice),
  }),
  ...inLane('pauses and receivers', {
    'pause a node': ({ nodes }, dice) => dice.pick(nodes).pauseDuring(aWhile(dice)),
    // Messages are too rare to meet one of these two by chance, so each causes some.
    'stop the mail server': ({ receivers }, dice, play) =>
      receivers.mail.goDownDuring(async () => {
        await registerGuest(await play.newGuest());
        await aWhile(dice);
      }),
    "stop the webhook's receiver": ({ receivers }, dice, { admin }) =>
      receivers.webhook.goDownDuring(async () => {
        const { startSolo } = await admin.commandAtOnce(StartSolo, { game: 'crawler' });
        await admin.commandAtOnce(Resign, { matchId: startSolo.id });
        await aWhile(dice);
      }),
  }),
];
