import { backUp } from '@rollbook/backup';
import { layoutOf } from '@rollbook/server';
import { Failure, UNUSABLE } from '../failure';
import { print, tell } from '../output';
import { contentsOf } from './contents';
import { writePrivately } from './destination';
import { Stages } from './stages';
import { withStore } from './store';

export async function backup(file: string): Promise<void> {
  if (file === '-' && process.stdout.isTTY) {
    throw new Failure('A backup holds secrets, and is not shown in a terminal. Name a file, or pipe it.', UNUSABLE);
  }
  await withStore({ command: 'backup' }, async (store) => {
    const transientTables = layoutOf(store).features.flatMap((feature) => feature.transientTables ?? []);
    const stages = new Stages();
    const onProgress = (rows: number, total: number) => stages.show('Backing up', rows / total);
    const header = await writePrivately(file, (write) =>
      backUp(store.database, { transientTables, write, onProgress }),
    ).finally(() => stages.clear());

    const summary = `Backed up ${contentsOf(header)} from ${store.place}`;
    if (file === '-') tell(`${summary}.`);
    else print(`${summary} to ${file}.`);
    tell('The backup holds the secrets of live matches and the hashes of passwords. Keep it private.');
  });
}
