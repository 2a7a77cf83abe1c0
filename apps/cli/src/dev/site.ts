// The process that serves the ordinary site behind `rollbook dev`. It reads no .env, and its arguments are the game's folder and id.
import { messageOf } from '@rollbook/event-store';
import { FolderError } from '@rollbook/folders';
import { createLogger, readSettings, startServer } from '@rollbook/server';
import type { SiteReport } from '@rollbook/workshop';
import { hostGames } from '../games';
import { build, pages } from '../installation';
import { print } from '../output';

// Its store is thrown away, so it need not stop cleanly when the workshop has gone.
process.on('disconnect', () => process.exit());

async function start(game: string, id: string): Promise<SiteReport> {
  const settings = readSettings(process.env);
  const server = await startServer({
    settings,
    pages,
    logger: createLogger(settings.logLevel),
    games: await hostGames({ game: [game], only: [id] }),
    code: build.hash,
    onDatabaseFailed: () => process.exit(1),
    onAdminMade: ({ email, password }) => print(`The site's admin is ${email}, with the password ${password}`),
  });
  process.on('SIGTERM', () => void server.stop().then(() => process.exit()));
  return { url: server.url };
}

const [, , game = '.', id = ''] = process.argv;
const report = await start(game, id).catch((error: unknown) =>
  error instanceof FolderError
    ? { place: error.place, problem: error.problem }
    : { place: game, problem: messageOf(error) },
);
process.send?.(report);
