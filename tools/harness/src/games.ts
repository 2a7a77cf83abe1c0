import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fromCompiled } from '@rollbook/folders';

/** A game in memory, as a server takes it. One that has that form already stays as it is. */
export function hosted(game) {
  if (game.game) return game;
  // Loaded only when it is served, since Nest puts every declared resolver into the schema.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const server = game.id === 'dungeon' ? require('../../../libs/games/dungeon/server').default : undefined;
  return { game, server, browserFiles: new Map() };
}

/** A default game also gets its screens, from the build. */
export async function withBrowserFiles(game) {
  const folder = join(__dirname, '../../../dist/games', String(game.id));
  if (!existsSync(folder)) return hosted(game);
  const files = fromCompiled(folder);
  return { ...hosted(game), description: files.folder.description, browserFiles: await files.browser(game) };
}
