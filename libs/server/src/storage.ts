import type { Feature } from '@rollbook/api';
import type { Game } from 'rollbook/engine';
import { CannotStart, EventStore, openEmbedded, openPostgres, storeMigrations } from '@rollbook/event-store';
import type { Clock, Database, Migrations, Projection, Upcasters } from '@rollbook/event-store';
import { guarded } from '@rollbook/guard';
import { timerMigrations, timersProjection, type TimerRule } from '@rollbook/timers';
import type { Logger } from 'pino';
import { featuresFor } from './features';
import type { ServedGame } from './game-feature';
import type { Settings } from './settings';

export interface StoragePlan {
  readonly settings: Settings;
  readonly games: readonly ServedGame[];
  readonly logger: Logger;
  /** Names this version of Rollbook, for snapshots. */
  readonly code: string;
  readonly clock?: Clock;
  readonly projectionPageSize?: number;
  /** For PostgreSQL. With 0 there is none. */
  readonly statementLimitMs?: number;
  /** Gets a line for the operator if the embedded database fails for good, also during the start. */
  readonly onDatabaseFailed?: (line: string) => void;
}

/** The event store with every feature's tables, and no Nest: all that the offline commands need. */
export interface Storage {
  readonly store: EventStore;
  readonly features: readonly Feature[];
  readonly timers: { readonly rules: readonly TimerRule[]; readonly projection: Projection };
  close(): Promise<void>;
}

/** What a store of this version is made of. */
export interface Layout extends Pick<Storage, 'features' | 'timers'> {
  readonly migrations: Migrations;
  readonly upcasters: Upcasters;
  readonly projections: readonly Projection[];
}

export function layoutOf({ settings, games }: Pick<StoragePlan, 'settings' | 'games'>): Layout {
  const features = featuresFor(settings, games);
  const rules = features.flatMap(({ timers = [] }) => timers);
  const timers = { rules, projection: timersProjection(rules) };
  const projections = [...features.flatMap(({ projections = [] }) => projections), timers.projection];
  demandDistinct(
    'projections',
    projections.map(({ name }) => name),
  );
  demandDistinct(
    'timers',
    rules.map(({ kind }) => kind),
  );
  return {
    features,
    timers,
    projections,
    migrations: features.reduce<Migrations>((all, { migrations }) => ({ ...all, ...migrations }), {
      ...storeMigrations,
      ...timerMigrations,
    }),
    upcasters: upcastersOf(
      features,
      games.flatMap(({ game }) => (Object.keys(game.upcasters).length > 0 ? guarded(game) : [])),
    ),
  };
}

function demandDistinct(things: string, names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new CannotStart(`Two ${things} are called "${twice}". Rename the game's own.`);
}

export function openDatabase({ databaseUrl, dataFolder }: Settings, statementLimitMs = 0): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, { statementLimitMs }) : openEmbedded(dataFolder);
}

export async function openStorage({
  settings,
  games,
  statementLimitMs,
  onDatabaseFailed,
  ...plan
}: StoragePlan): Promise<Storage> {
  const { features, timers, ...layout } = layoutOf({ settings, games });
  const database = await openDatabase(settings, statementLimitMs);
  void database.driver.failed?.then(onDatabaseFailed);
  try {
    const store = await EventStore.open({ ...plan, ...layout, database });
    return { store, features, timers, close: () => store.close().then(() => database.close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** The log applies them all alike, by stored type. A game's types are stored under its id. */
function upcastersOf(features: readonly Feature[], games: readonly Game[]): Upcasters {
  const byType = [
    ...features.flatMap(({ upcasters = {} }) => Object.entries(upcasters)),
    ...games.flatMap(({ id, upcasters }) =>
      Object.entries(upcasters).map(([type, steps]) => [`${id}.${type}`, steps] as const),
    ),
  ];
  demandDistinct(
    'events with upcasters',
    byType.map(([type]) => type),
  );
  return Object.fromEntries(byType);
}
