import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fromCompiled } from '@rollbook/folders';

/** A game in memory, as a server takes it. One that has that form already stays as it is. */
export const hosted = (game) => (game.game ? game : { game, browserFiles: new Map() });

/** A default game also gets its screens, from the build. */
export async function withBrowserFiles(game) {
  const folder = join(__dirname, '../../../dist/games', String(game.id));
  if (!existsSync(folder)) return hosted(game);
  const files = fromCompiled(folder);
  return { ...hosted(game), description: files.folder.description, browserFiles: await files.browser(game) };
}
