import { messageOf, type EventStore } from '@rollbook/event-store';
import { createPostgresBackend, Queue, runMigrations, Worker, type Job, type JobsOptions } from 'bullmq';
import { Redis } from 'ioredis';
import { alarmsFor, type Alarm } from './alarms';
import { redisBackend } from './redis-backend';
import type { Timer } from './timer';

const QUEUE = 'timers';
/** BullMQ's own pause after a lost connection is 15 s, and a node that is stopping would sit it out. */
const WORKER = { concurrency: 64, runRetryDelay: 1000 };
/** The timers table is the source of truth, so a job is removed as soon as it has run. */
const JOB: JobsOptions = { removeOnComplete: true, removeOnFail: true };
/** BullMQ logs several events for each job, and by default keeps 10,000. Nothing reads them. */
const streams = { events: { maxLen: 100 } };

export interface AlarmClock {
  set(timers: readonly Timer[]): Promise<void>;
  close(): Promise<void>;
}

type Ring = (job: Job<Alarm>) => Promise<void>;

/** BullMQ's delayed jobs, on Redis when there is one and otherwise in the store's own database. */
export async function openAlarmClock(
  store: EventStore,
  redisUrl: string | undefined,
  ring: (alarm: Alarm) => Promise<void>,
): Promise<AlarmClock> {
  const process: Ring = (job) => ring(job.data);
  const { queue, worker, close } = await (redisUrl ? onRedis(store, redisUrl, process) : onPostgres(store, process));

  let lastWarning = 0;
  function warn(error: unknown) {
    // A connection that is down fails several times a second.
    if (Date.now() - lastWarning < 60_000) return;
    lastWarning = Date.now();
    store.logger.warn(`The job queue failed, so timers may ring a little late: ${messageOf(error)}`);
  }
  queue.on('error', warn);
  worker.on('error', warn);

  return {
    async set(timers) {
      // On PostgreSQL each `addBulk` would make and drop two tables, which bloats the catalogue and the WAL.
      for (const alarm of alarmsFor(timers)) {
        const delay = Math.max(0, alarm.dueAt - store.clock.now());
        await queue.add('alarm', alarm, { jobId: alarm.id, delay, ...JOB }).catch(warn);
      }
    },
    close,
  };
}

async function onRedis(store: EventStore, url: string, process: Ring) {
  const prefix = `rollbook:${await store.log.storeId()}`;
  // With Redis down, adding must fail at once, and the worker must wait for it to come back.
  const adding = new Redis(url, { enableOfflineQueue: false });
  const working = new Redis(url, { maxRetriesPerRequest: null });
  const queue = new Queue<Alarm>(QUEUE, { connection: adding, prefix, streams });
  const worker = new Worker(QUEUE, process, { connection: working, prefix, ...WORKER }, redisBackend(store.logger));
  const close = async () => {
    await Promise.allSettled([worker.close(true), queue.close()]);
    adding.disconnect();
    working.disconnect();
  };
  return { queue, worker, close };
}

async function onPostgres(store: EventStore, process: Ring) {
  const connection = await store.database.driver.poolFor('bullmq');
  const client = await connection.connect();
  try {
    await runMigrations(client);
  } finally {
    client.release();
  }
  const queue = new Queue(QUEUE, { connection, streams }, createPostgresBackend);
  const worker = new Worker(QUEUE, process, { connection, ...WORKER }, createPostgresBackend);
  const close = async () => {
    await Promise.allSettled([worker.close(), queue.close()]);
    await connection.end();
  };
  return { queue, worker, close };
}
