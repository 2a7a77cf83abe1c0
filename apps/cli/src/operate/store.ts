import { existsSync } from 'node:fs';
import { appliedMigrations } from '@rollbook/backup';
import { addressOf, CannotStart, codeOf, isTransient, messageOf, openEmbeddedToRead } from '@rollbook/event-store';
import type { Database } from '@rollbook/event-store';
import {
  createLogger,
  openDatabase,
  readSettings,
  warningsAbout,
  type Settings,
  type StoragePlan,
} from '@rollbook/server';
import { readEnvironment } from '../environment';
import { Failure, UNUSABLE } from '../failure';
import type { GameFlags } from '../flags';
import { hostGames } from '../games';
import { build } from '../installation';
import { tell } from '../output';

export interface OpenedStore extends StoragePlan {
  readonly database: Database;
  /** Where it is, for a message. It holds no password. */
  readonly place: string;
}

interface Errand extends GameFlags {
  /** The name of the command. */
  readonly command: string;
  /** One that writes may find no store, and needs the embedded database to itself. */
  readonly writes?: boolean;
}

/** Opens the database that the settings name, as it is: nothing is migrated or rebuilt. */
export async function withStore(errand: Errand, work: (store: OpenedStore) => Promise<void>): Promise<void> {
  const games = await hostGames(errand);
  try {
    const environment = await readEnvironment();
    const settings = readSettings(environment);
    warningsAbout(environment).forEach(tell);
    const place = placeOf(settings);
    const noStore = new Failure(
      `There is no store in ${place}. DATABASE_URL or ROLLBOOK_DATA says where it is.`,
      UNUSABLE,
    );
    const readsFolder = !errand.writes && !settings.databaseUrl;
    if (readsFolder && !existsSync(settings.dataFolder)) throw noStore;
    const database = await (readsFolder ? openEmbeddedToRead(settings.dataFolder) : openDatabase(settings));
    try {
      if (!errand.writes && (await appliedMigrations(database.sql)).length === 0) throw noStore;
      await work({ games, code: build.hash, settings, database, place, logger: createLogger('error') });
    } finally {
      await database.close();
    }
  } catch (error) {
    throw explained(error, errand.command);
  }
}

function placeOf({ databaseUrl, dataFolder }: Settings): string {
  return databaseUrl ? `the database ${addressOf(databaseUrl)}` : `the data folder ${dataFolder}`;
}

function explained(error: unknown, command: string): unknown {
  if (error instanceof CannotStart) {
    const advice = `With the embedded database, \`rollbook ${command}\` needs the server stopped.`;
    return new Failure(error.message.replace(/(?<=in use by process \d+\. ).*/, advice), UNUSABLE);
  }
  const fromDatabase = isTransient(error) || /^[0-9A-Z]{5}$/.test(codeOf(error) ?? '');
  return fromDatabase
    ? new Failure(`The ${command} failed in the database: ${messageOf(error).replace(/\.$/, '')}.`, UNUSABLE)
    : error;
}
