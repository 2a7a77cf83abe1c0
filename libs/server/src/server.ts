import { setFlagsFromString } from 'node:v8';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { EnsureAdmin, type Credentials } from '@rollbook/accounts';
import { NodeStats, Site } from '@rollbook/api';
import { CannotStart, newRequestId, type EventStore } from '@rollbook/event-store';
import { Chance, collectBuildsOften, Deployment, Games } from '@rollbook/matches';
import { Outbox } from '@rollbook/outbox';
import { Heartbeat, Scheduler } from '@rollbook/timers';
import { Readiness } from './health.controller';
import { LIMITS } from './limits/limits';
import { Rates } from './limits/rates';
import { logCommands, nestLogger } from './logger';
import { Metrics } from './metrics';
import { addressServed, demandFreePort } from './port';
import { rootModule } from './root.module';
import { readBranding } from './site/branding';
import { openStorage, type Storage, type StoragePlan } from './storage';
import { RequestPolicy } from './transport/request-policy';
import { Gateway } from './transport/gateway';
import { setUpHttp } from './transport/http';
import type { Pages } from './transport/pages';
import { Sockets } from './transport/sockets';

/** `api` serves players; `worker` keeps the read models and runs the timers. */
export const ROLES = ['api', 'worker'] as const;
export type Role = (typeof ROLES)[number];

export interface ServerPlan extends StoragePlan {
  /** Both by default. */
  readonly role?: Role;
  /** The folder of the built dashboard. */
  readonly pages?: string;
  readonly chance?: Chance;
  /** Called as soon as a password has been made up, since it is never known again. */
  readonly onAdminMade?: (credentials: Credentials) => void;
}

export interface Server {
  /** The address that it listens on. */
  readonly url: string;
  readonly app: NestFastifyApplication;
  readonly store: EventStore;
  readonly scheduler: Scheduler | null;
  /** A line for each game whose rules are not those that the store had. */
  readonly changes: readonly string[];
  /** Answers what is in flight, then lets everything go. */
  stop(): Promise<void>;
}

type Undo = () => unknown;

/** How long a client may take to send a request. */
const SEND_WITHIN_MS = 30_000;
const STATEMENT_LIMIT_MS = 10_000;

export async function startServer(plan: ServerPlan): Promise<Server> {
  const { settings, role } = plan;
  if (role && !settings.databaseUrl)
    throw new CannotStart('--role needs DATABASE_URL: the embedded database is for one process.');
  if (role === 'worker' && settings.mail && !settings.publicUrl)
    throw new CannotStart('--role worker needs ROLLBOOK_PUBLIC_URL for the links in its mail.');
  // A move's objects outlive one collection, so V8 would take them for lasting ones and make them in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  await demandFreePort(settings);
  const pages = plan.pages && role !== 'worker' ? { root: plan.pages, branding: await readBranding(settings) } : null;

  const undos: Undo[] = [];
  async function stop() {
    for (const undo of undos.splice(0).reverse()) {
      await Promise.resolve()
        .then(undo)
        .catch((error: unknown) => plan.logger.warn({ err: error }, 'A part did not stop cleanly'));
    }
  }

  try {
    const storage = await openStorage({ statementLimitMs: STATEMENT_LIMIT_MS, ...plan });
    undos.push(() => storage.close());
    const { store } = storage;
    const app = await createApp(plan, storage, pages, undos);
    logCommands(store);

    const made = await app.get(CommandBus).execute(new EnsureAdmin(settings.admin));
    if (made) plan.onAdminMade?.(made);
    const deployment = app.get(Deployment);
    await deployment.join({ alone: !settings.databaseUrl });
    undos.push(() => deployment.leave());
    const scheduler = role === 'api' ? null : await work(plan, storage, app, undos);
    await app.listen(settings.port, settings.host);
    if (scheduler) tellOthers(store, app, scheduler, undos);
    const heartbeat = app.get(Heartbeat).start({ servesPlayers: role !== 'worker' });
    undos.push(() => heartbeat.stop());
    const sockets = role === 'worker' ? undefined : serve(store, app, undos);
    Object.assign(app.get(Metrics).parts, { sockets, scheduler });
    const reports = app.get(NodeStats).start(role ?? 'both', () => sockets?.count ?? 0);
    undos.push(() => reports.stop());

    const changes = await deployment.changes();
    store.database.driver.watch(store.logger);
    const readiness = app.get(Readiness);
    readiness.ready = true;
    undos.push(() => (readiness.ready = false));
    return { url: await app.getUrl(), app, store, scheduler, changes, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function createApp(
  plan: ServerPlan,
  storage: Storage,
  pages: Pick<Pages, 'root' | 'branding'> | null,
  undos: Undo[],
) {
  const { settings, games, chance = new Chance(), role, logger } = plan;
  const servesApi = role !== 'worker';
  const rates =
    servesApi && settings.rateLimits ? new Rates(settings.redisUrl, await storage.store.log.storeId()) : null;
  undos.push(() => rates?.close());
  const policy = new RequestPolicy(settings);
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: SEND_WITHIN_MS,
    genReqId: () => newRequestId(),
    return503OnClosing: false,
  });
  const site = new Site(settings.site.name, () => settings.publicUrl ?? addressServed(settings, adapter.getInstance()));
  const app = await NestFactory.create<NestFastifyApplication>(
    rootModule(storage, {
      games: new Games(storage.store.sql, games),
      chance,
      policy,
      site,
      mail: settings.mail && { settings: settings.mail, site, limitsRates: settings.rateLimits },
      api: servesApi ? { rates } : null,
    }),
    adapter,
    { logger: nestLogger(logger), abortOnError: false },
  );
  undos.push(() => app.close());
  await setUpHttp(app, policy, logger, pages && { ...pages, site, games });
  return app.init();
}

async function work({ settings }: ServerPlan, { store, timers }: Storage, app: NestFastifyApplication, undos: Undo[]) {
  const commands = app.get(CommandBus);
  const send = (command: object) => commands.execute(command);
  const scheduler = new Scheduler({ store, ...timers, redisUrl: settings.redisUrl, send });
  undos.push(() => scheduler.stop());
  store.projections.run(store.tail);
  await scheduler.start();
  const collector = collectBuildsOften(store);
  undos.push(() => collector.stop());
  return scheduler;
}

/** Only once the node listens, since links may need its address. */
function tellOthers(store: EventStore, app: NestFastifyApplication, scheduler: Scheduler, undos: Undo[]): void {
  const sending = app.get(Outbox).run(scheduler);
  undos.push(() => sending.stop());
  store.followers.run();
  undos.push(() => store.followers.stop());
}

function serve(store: EventStore, app: NestFastifyApplication, undos: Undo[]): Sockets {
  const sockets = new Sockets(app.getHttpServer(), app.get(GraphQLSchemaHost).schema, app.get(Gateway), store.logger);
  undos.push(() => sockets.close());
  return sockets;
}
