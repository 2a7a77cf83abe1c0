import fastifyStatic from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { EnsureAdmin, Tokens, type Credentials } from '@rollbook/accounts';
import { Activity } from '@rollbook/api';
import { CannotStart, type EventStore } from '@rollbook/event-store';
import { Games } from '@rollbook/matches';
import { Heartbeat, Scheduler } from '@rollbook/timers';
import { Readiness } from './health.controller';
import { nestLogger } from './logger';
import { demandFreePort } from './port';
import { rootModule } from './root.module';
import { openStorage, type Storage, type StoragePlan } from './storage';
import { HttpErrors } from './transport/http-errors';
import { MAX_REQUEST_BYTES } from './transport/limits';
import { Sockets } from './transport/sockets';

/** `api` serves players; `worker` keeps the read models and runs the timers. */
export const ROLES = ['api', 'worker'] as const;
export type Role = (typeof ROLES)[number];

export interface ServerPlan extends StoragePlan {
  /** Both by default. */
  readonly role?: Role;
  /** The folder of the built dashboard. */
  readonly pages?: string;
  /** Called as soon as a password has been made up, since it is never known again. */
  readonly onAdminMade?: (credentials: Credentials) => void;
}

export interface Server {
  /** The address that it listens on. */
  readonly url: string;
  readonly app: NestFastifyApplication;
  readonly store: EventStore;
  readonly scheduler: Scheduler | null;
  /** Answers what is in flight, then lets everything go. */
  stop(): Promise<void>;
}

type Undo = () => Promise<unknown>;

export async function startServer(plan: ServerPlan): Promise<Server> {
  const { settings, role } = plan;
  if (role && !settings.databaseUrl)
    throw new CannotStart('--role needs DATABASE_URL: the embedded database is for one process.');
  await demandFreePort(settings);

  const undos: Undo[] = [];
  async function stop() {
    for (const undo of undos.splice(0).reverse()) {
      await undo().catch((error: unknown) => plan.logger.warn({ err: error }, 'A part did not stop cleanly'));
    }
  }

  try {
    const storage = await openStorage(plan);
    undos.push(() => storage.close());
    const { store } = storage;
    const app = await createApp(plan, storage);
    undos.push(() => app.close());
    await app.init();

    const made = await app.get(CommandBus).execute(new EnsureAdmin(settings.admin));
    if (made) plan.onAdminMade?.(made);
    const scheduler = role === 'api' ? null : await work(plan, storage, app, undos);
    await app.listen(settings.port, settings.host);
    if (role !== 'worker') serve(store, app, undos);

    const readiness = app.get(Readiness);
    readiness.ready = true;
    undos.push(() => Promise.resolve((readiness.ready = false)));
    return { url: await app.getUrl(), app, store, scheduler, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function createApp({ games, role, pages, logger }: ServerPlan, storage: Storage) {
  const servesApi = role !== 'worker';
  const app = await NestFactory.create<NestFastifyApplication>(
    rootModule(storage, new Games(games), servesApi),
    new FastifyAdapter({ bodyLimit: MAX_REQUEST_BYTES }),
    { logger: nestLogger(logger), abortOnError: false },
  );
  app.useGlobalFilters(new HttpErrors(logger));
  if (servesApi && pages) await app.register(fastifyStatic, { root: pages, redirect: true });
  return app;
}

async function work({ settings }: ServerPlan, { store, timers }: Storage, app: NestFastifyApplication, undos: Undo[]) {
  const commands = app.get(CommandBus);
  const send = (command: object) => commands.execute(command);
  const scheduler = new Scheduler({ store, ...timers, redisUrl: settings.redisUrl, send });
  undos.push(() => scheduler.stop());
  store.projections.run(store.tail);
  await scheduler.start();
  return scheduler;
}

function serve(store: EventStore, app: NestFastifyApplication, undos: Undo[]): void {
  const heartbeat = app.get(Heartbeat).start();
  undos.push(() => heartbeat.stop());
  const sockets = new Sockets(
    app.getHttpServer(),
    app.get(GraphQLSchemaHost).schema,
    app.get(Tokens),
    app.get(Activity),
    store.logger,
  );
  undos.push(() => sockets.close());
}
