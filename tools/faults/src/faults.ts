import { setTimeout } from 'node:timers/promises';
import type { Dice } from '@rollbook/engine';
import { Redis } from 'ioredis';
import type { Cluster } from './cluster';

/** Breaks something, and mends it again before it returns. */
type Fault = (cluster: Cluster, dice: Dice) => Promise<void> | void;

/** Some last longer than it takes for the nodes' silence to count as an outage. */
const aWhile = (dice: Dice) => setTimeout(dice.between(100, 4000));

const restartNode =
  (signal: NodeJS.Signals): Fault =>
  async ({ nodes }, dice) => {
    const node = dice.pick(nodes);
    await node.end(signal);
    await node.start();
  };

const restartService =
  (name: 'postgres' | 'redis', signal: NodeJS.Signals): Fault =>
  async (cluster, dice) => {
    await cluster[name].stop(signal);
    await aWhile(dice);
    await cluster[name].start();
  };

export const FAULTS: Readonly<Record<string, Fault>> = {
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
  async "cut PostgreSQL's connections"(cluster) {
    await cluster.query(`select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'rollbook'`);
  },
  'stop Redis': restartService('redis', 'SIGKILL'),
  async 'empty Redis'({ redis }) {
    const connection = new Redis(redis.url);
    await connection.flushall();
    connection.disconnect();
  },
  "cut the clients' connections": ({ relay }) => relay.cut(),
};
