import { setTimeout } from 'node:timers/promises';
import type { Dice } from 'rollbook/engine';
import { Redis } from 'ioredis';
import { playBadGame } from './bad-game';
import type { Cluster } from './cluster';
import type { Player } from './player';

/** Faults of different lanes overlap. Nodes share PostgreSQL's, since none can start without it. */
export const LANES = ['nodes and PostgreSQL', 'Redis and clients'] as const;

export interface Fault<On = Cluster> {
  readonly name: string;
  readonly lane: (typeof LANES)[number];
  /** Breaks something, and mends it again before it returns. */
  readonly strike: (site: On, dice: Dice, player: Player) => Promise<void> | void;
}

type Strike = Fault['strike'];
type ServiceName = 'postgres' | 'redis';

/** Some last longer than it takes for silence to count as an outage. */
const aWhile = (dice: Dice) => setTimeout(dice.between(100, 4500));

const restartNode =
  (signal: NodeJS.Signals): Strike =>
  async ({ nodes }, dice) => {
    const node = dice.pick(nodes);
    await node.end(signal);
    await node.start();
  };

const restartService =
  (name: ServiceName, signal: NodeJS.Signals): Strike =>
  async (cluster, dice) => {
    await cluster[name].stop(signal);
    await aWhile(dice);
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
    'kill a node': restartNode('SIGKILL'),
    'drain a node': restartNode('SIGTERM'),
    async 'pause a node'({ nodes }, dice) {
      const node = dice.pick(nodes);
      node.signal('SIGSTOP');
      await aWhile(dice);
      node.signal('SIGCONT');
    },
    'restart PostgreSQL': restartService('postgres', 'SIGINT'),
    'crash PostgreSQL': restartService('postgres', 'SIGQUIT'),
    'freeze PostgreSQL': freezeService('postgres'),
    async "cut PostgreSQL's connections"(cluster) {
      await cluster.query(`select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'rollbook'`);
    },
    'play a bad game': (_, dice, player) => playBadGame(player, dice),
    async 'stall the writes'(cluster, dice) {
      await cluster.query(`select from head for update; select pg_sleep(${dice.between(500, 6000) / 1000})`);
    },
    // What PostgreSQL says when a table cannot grow. With no room for its WAL it crashes, which is another fault.
    async "fill PostgreSQL's disk"(cluster, dice) {
      await cluster.query(`create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
        create trigger full_disk before insert on events for each row execute function full_disk()`);
      await aWhile(dice);
      await cluster.query('drop function full_disk cascade');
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
  }),
];
