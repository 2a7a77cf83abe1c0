import { CannotStart } from '@rollbook/event-store';
import { createLogger, readSettings, startServer, warningsAbout, type Role, type ServerPlan } from '@rollbook/server';
import { readEnvironment } from './environment';
import { Failure } from './failure';
import type { GameFlags } from './flags';
import { hostGames } from './games';
import { build, pages } from './installation';
import { print, tell } from './output';

const STOP_WITHIN_MS = 15_000;

export async function serve({ role, demo, ...flags }: GameFlags & { role?: Role; demo?: boolean }): Promise<void> {
  if (demo && role === 'worker') throw new Failure('--demo needs the API, which a worker does not serve.');
  const games = await hostGames(flags);
  // Heard from the first moment, so that a signal during the start does not leave the data folder half open.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const { server, settings } = await start(role, games).catch((error: unknown) => {
    throw error instanceof CannotStart ? new Failure(error.message) : error;
  });
  const bots = demo
    ? new (await import('./demo/demo')).Demo(server.url, games, settings.botDelayMs, server.store.logger)
    : null;
  if (bots) print('  demo       bots are playing; their accounts and matches stay in this store');

  await signalled;
  server.store.logger.info('Stopping');
  setTimeout(() => {
    tell('The server did not stop in time. Every answered command is stored.');
    process.exit(1);
  }, STOP_WITHIN_MS).unref();
  await bots?.stop();
  await server.stop();
}

async function start(role: Role | undefined, games: ServerPlan['games']) {
  const environment = await readEnvironment();
  const settings = readSettings(environment);
  const logger = createLogger(settings.logLevel);
  for (const warning of warningsAbout(environment)) logger.warn(warning);
  const server = await startServer({
    settings,
    role,
    pages,
    logger,
    games,
    code: build.hash,
    onDatabaseFailed(line) {
      tell(line);
      process.exit(1);
    },
    onAdminMade: ({ email, password }) =>
      print(`The admin's credentials, shown only this once:\n  email      ${email}\n  password   ${password}\n`),
  });

  server.changes.forEach(print);
  const url = settings.publicUrl ?? server.url;
  logger.info({ url: server.url, role: role ?? 'api and worker', version: build.version }, 'Ready');
  print(role === 'worker' ? `Rollbook's worker is ready at ${server.url}` : `Rollbook is ready at ${url}`);
  if (role !== 'worker') print(`  dashboard  ${url}/admin\n  GraphiQL   ${url}/graphiql\n  API        ${url}/graphql`);
  if (!settings.databaseUrl) print(`  data       ${settings.dataFolder}`);
  return { server, settings };
}
