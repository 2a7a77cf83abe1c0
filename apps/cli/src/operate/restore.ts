import { BackupReader, BadBackup, restore as load, StoreNotEmpty, type BackupHeader } from '@rollbook/backup';
import { listed } from 'rollbook/engine';
import { EventStore, Loop, messageOf, type Sql } from '@rollbook/event-store';
import { layoutOf } from '@rollbook/server';
import { sql } from 'kysely';
import { Failure, UNUSABLE } from '../failure';
import type { GameFlags } from '../flags';
import { print, tell } from '../output';
import { linesOf } from '../text-file';
import { contentsOf } from './contents';
import { Stages } from './stages';
import { withStore, type OpenedStore } from './store';
import { vetRestoredCode } from './trust';

export async function restore(
  file: string,
  { game, trustCode = false }: GameFlags & { trustCode?: boolean },
): Promise<void> {
  const lines = linesOf(file);
  try {
    const reader = new BackupReader(lines);
    // Before the database is opened, so that the wrong file does not even make a data folder.
    const header = await reader.header();
    await withStore({ command: 'restore', game, writes: true }, async (store) => {
      await loadInto(store, reader, header, trustCode);
      await buildReadModels(store);
    });
  } catch (error) {
    throw error instanceof BadBackup ? new Failure(`${file}: ${error.message} Nothing was restored.`, UNUSABLE) : error;
  } finally {
    await lines.return(undefined);
  }
}

async function loadInto(
  store: OpenedStore,
  reader: BackupReader,
  header: BackupHeader,
  trustCode: boolean,
): Promise<void> {
  const { migrations } = layoutOf(store);
  const stages = new Stages();
  const onProgress = (rows: number, total: number) => stages.show('Restoring', rows / total);
  const vet = (db: Sql) => (stages.clear(), vetRestoredCode(db, store.games, trustCode));
  const { foreignTables } = await load(store.database, { migrations, reader, header, onProgress, vet })
    .catch((error: unknown) => {
      if (!(error instanceof StoreNotEmpty)) throw error;
      const advice = 'Restore into a new database or data folder, before any server has been started on it.';
      throw new Failure(`There is a store in ${store.place} already, and it is left as it is. ${advice}`, UNUSABLE);
    })
    .finally(() => stages.clear());

  const tables = header.tables.filter(({ name }) => !foreignTables.includes(name));
  print(`Restored ${contentsOf({ tables })} into ${store.place}, as they were at ${header.takenAt}.`);
  if (foreignTables.length > 0) tell(`Left out, since no migration of Rollbook makes them: ${listed(foreignTables)}.`);
}

/** A server would do this at its start; here it has a progress bar. The restore stands even if this fails. */
async function buildReadModels(opened: OpenedStore): Promise<void> {
  const { database, logger, code } = opened;
  const { features, timers, ...layout } = layoutOf(opened);
  const stages = new Stages();
  async function work(): Promise<void> {
    const { rows } = await sql<{ logs: number | null }>`
      select sum(position)::float8 / (select nullif(position, 0) from head) as logs from projections`.execute(
      database.sql,
    );
    stages.show('Building read models', (rows[0]?.logs ?? 0) / layout.projections.length);
  }
  const watcher = new Loop({ name: 'The progress bar', everyMs: 250, logger, work });
  const problem = await EventStore.open({ ...layout, database, logger, code }).then(
    (store) => store.close().then(() => null),
    messageOf,
  );
  await watcher.stop();
  stages.clear();
  if (problem !== null) tell(`The read models were not built (${problem}). The server builds them when it starts.`);
}
