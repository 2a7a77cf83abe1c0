import type { Feature } from '@rollbook/api';
import type { Game } from '@rollbook/engine';
import { EventStore, openEmbedded, openPostgres } from '@rollbook/event-store';
import type { Clock, Migrations, Projection, Upcasters } from '@rollbook/event-store';
import { timerMigrations, timersProjection, type TimerRule } from '@rollbook/timers';
import type { Logger } from 'pino';
import { featuresFor } from './features';
import type { Settings } from './settings';

export interface StoragePlan {
  readonly settings: Settings;
  readonly games: readonly Game[];
  readonly logger: Logger;
  /** Names this build and its games, for snapshots. */
  readonly code: string;
  readonly clock?: Clock;
  readonly projectionPageSize?: number;
}

/** The event store with every feature's tables, and no Nest: all that the offline commands need. */
export interface Storage {
  readonly store: EventStore;
  readonly features: readonly Feature[];
  readonly timers: { readonly rules: readonly TimerRule[]; readonly projection: Projection };
  close(): Promise<void>;
}

export async function openStorage({ settings, games, ...plan }: StoragePlan): Promise<Storage> {
  const features = featuresFor(settings);
  const rules = features.flatMap(({ timers = [] }) => timers);
  const timers = { rules, projection: timersProjection(rules) };
  const database = await (settings.databaseUrl
    ? openPostgres(settings.databaseUrl)
    : openEmbedded(settings.dataFolder));
  try {
    const store = await EventStore.open({
      ...plan,
      database,
      migrations: features.reduce<Migrations>((all, { migrations }) => ({ ...all, ...migrations }), timerMigrations),
      upcasters: upcastersOf(games),
      projections: [...features.flatMap(({ projections = [] }) => projections), timers.projection],
    });
    return { store, features, timers, close: () => store.close().then(() => database.close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

function upcastersOf(games: readonly Game[]): Upcasters {
  return Object.fromEntries(
    games.flatMap(({ id, upcasters }) => Object.entries(upcasters).map(([type, steps]) => [`${id}.${type}`, steps])),
  );
}
