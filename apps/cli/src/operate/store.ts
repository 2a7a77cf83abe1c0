import { existsSync } from 'node:fs';
import { appliedMigrations } from '@rollbook/backup';
import { CannotStart, codeOf, isTransient, messageOf, type Database } from '@rollbook/event-store';
import { createLogger, openDatabase, readSettings, type Settings, type StoragePlan } from '@rollbook/server';
import { readEnvironment } from '../environment';
import { Failure, UNUSABLE } from '../failure';
import type { GameFlags } from '../flags';
import { loadGames } from '../games';

export interface OpenedStore extends StoragePlan {
  readonly database: Database;
  /** Where it is, for a message. It holds no password. */
  readonly place: string;
}

interface Errand extends GameFlags {
  /** The name of the command. */
  readonly command: string;
  /** Whether a place with no store will do. */
  readonly mayBeEmpty?: boolean;
}

/** Opens the database that the settings name, as it is: nothing is migrated or rebuilt. */
export async function withStore(errand: Errand, work: (store: OpenedStore) => Promise<void>): Promise<void> {
  const games = await loadGames(errand.game);
  try {
    const settings = readSettings(await readEnvironment());
    const place = placeOf(settings);
    const noStore = new Failure(
      `There is no store in ${place}. DATABASE_URL or ROLLBOOK_DATA says where it is.`,
      UNUSABLE,
    );
    if (!errand.mayBeEmpty && !settings.databaseUrl && !existsSync(settings.dataFolder)) throw noStore;
    const database = await openDatabase(settings);
    try {
      if (!errand.mayBeEmpty && (await appliedMigrations(database.sql)).length === 0) throw noStore;
      await work({ ...games, settings, database, place, logger: createLogger('error') });
    } finally {
      await database.close();
    }
  } catch (error) {
    throw explained(error, errand.command);
  }
}

function placeOf({ databaseUrl, dataFolder }: Settings): string {
  if (!databaseUrl) return `the data folder ${dataFolder}`;
  const { host, pathname } = new URL(databaseUrl);
  return `the database ${host}${pathname}`;
}

function explained(error: unknown, command: string): unknown {
  if (error instanceof CannotStart) {
    const advice = `With the embedded database, \`rollbook ${command}\` needs the server stopped.`;
    return new Failure(error.message.replace(/(?<=in use by process \d+\. ).*/, advice), UNUSABLE);
  }
  const fromDatabase = isTransient(error) || /^[0-9A-Z]{5}$/.test(codeOf(error) ?? '');
  return fromDatabase ? new Failure(`The ${command} failed in the database: ${messageOf(error)}.`, UNUSABLE) : error;
}
