import { FolderError, loadPart, placeOf, thrownAt } from '@rollbook/folders';
import { createClient, RollbookError } from 'rollbook/client';
import { Failure, UNUSABLE } from './failure';
import type { GameFlags } from './flags';
import { findGames } from './games';
import { hasTerminal } from './output';

export async function play({ url, ...flags }: GameFlags & { readonly url: string }): Promise<void> {
  if (!hasTerminal()) {
    throw new Failure('rollbook play needs a terminal, for both its input and its output.', UNUSABLE);
  }
  // React chooses its build when it is loaded, and the one for development is too slow for 30 frames a second.
  process.env.NODE_ENV = 'production';
  const { HOST_MODULES, isScreenModule, playInTerminal, screenFault } = await import('@rollbook/terminal');

  const localGames = (await findGames(flags)).map(async ({ game, files }) => {
    const screen = await loadPart(files, 'terminal', HOST_MODULES);
    if (screen === undefined) return [];
    if (!isScreenModule(screen)) throw new FolderError(files.folder.name, screenFault(screen) ?? '');
    return { game, screen, explain };
  });
  try {
    await playInTerminal(createClient({ url }), (await Promise.all(localGames)).flat());
  } catch (error) {
    if (!(error instanceof RollbookError)) throw error;
    const advice =
      error.code === 'DISCONNECTED' ? ' Start a server with "rollbook serve", or name one with --url.' : '';
    throw new Failure(error.message + advice, error.code === 'BAD_USER_INPUT' ? UNUSABLE : 1);
  }
}

function explain(error: unknown): string {
  const at = thrownAt(error);
  return `${error instanceof Error ? error.message : String(error)}${at ? ` (${placeOf(at.file, at.line)})` : ''}`;
}
