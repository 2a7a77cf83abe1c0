import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { FolderError, fromSource, gamesIn, type GameFiles } from '@rollbook/folders';
import { counted, itemAt, writeLine, type Game } from 'rollbook/engine';
import { Failure } from '../failure';
import { print, progressBar, shellWord, tell } from '../output';
import { optionsFor, seatsFor } from '../table-flags';
import type { Fault } from './fault';
import { findFault, USUAL_MATCHES, type Plan } from './find-fault';
import { reportOf, summaryOf } from './report';

export async function test(name: string, flags: Plan): Promise<void> {
  const files = fromSource(name);
  const [games, copies] = await loadTwice(files);
  for (const [index, game] of games.entries()) {
    if (flags.seats !== undefined) seatsFor(game, flags.seats);
    if (flags.options !== undefined) optionsFor(game, flags.options);

    const progress = progressBar(game.title, flags.matches ?? USUAL_MATCHES);
    const onProgress = (played: number) => progress.update(played);
    const { matches, actions, fault } = findFault(game, itemAt(copies, index), { ...flags, onProgress });
    progress.stop();

    if (!fault) {
      print(`${game.title}: no fault in ${counted(matches, 'match', 'matches')} with ${counted(actions, 'action')}.`);
      continue;
    }
    process.exitCode = 1;
    print(`${game.title} has a fault.\n\n${reportOf(fault)}`);
    await offerWorkshop(files, fault);
  }
}

/** Rules that do not load are a fault of the game, and no wrong use of the command. */
async function loadTwice({ folder, ...files }: GameFiles): Promise<[Game[], Game[]]> {
  try {
    const rules = await files.rules();
    return [gamesIn(rules, folder.name, folder.rules), gamesIn(rules, folder.name, folder.rules)];
  } catch (error) {
    throw error instanceof FolderError ? new Failure(error.message) : error;
  }
}

async function offerWorkshop({ folder }: GameFiles, fault: Fault): Promise<void> {
  const file = join(folder.root, '.rollbook', `${fault.line.game}-fault.json`);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, writeLine({ ...fault.line, note: summaryOf(fault) }));
  } catch (error) {
    tell(`The actions could not be saved for the workshop: ${error instanceof Error ? error.message : String(error)}`);
    return;
  }
  const command = `npx rollbook dev ${shellWord(folder.name)} --open ${shellWord(relative('.', file))}`;
  print(`\nOpen it in the workshop:\n  ${command}`);
}
