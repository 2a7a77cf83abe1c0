import { Module, type DynamicModule, type ValueProvider } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { Activity } from '@rollbook/api';
import { Clock, EventStore } from '@rollbook/event-store';
import { Games } from '@rollbook/matches';
import { Heartbeat } from '@rollbook/timers';
import { HealthController, Readiness } from './health.controller';
import type { Storage } from './storage';
import { graphqlModule } from './transport/graphql.module';

@Module({})
class PlatformModule {}

@Module({ controllers: [HealthController] })
class RootModule {}

/** Without `servesApi`, a node has the features' handlers and the health routes, but no GraphQL. */
export function rootModule({ store, features }: Storage, games: Games, servesApi: boolean): DynamicModule {
  const platform: ValueProvider[] = [
    { provide: EventStore, useValue: store },
    { provide: Clock, useValue: store.clock },
    { provide: Games, useValue: games },
    { provide: Heartbeat, useValue: new Heartbeat(store) },
    { provide: Activity, useValue: new Activity() },
    { provide: Readiness, useValue: new Readiness() },
  ];
  return {
    module: RootModule,
    imports: [
      { module: PlatformModule, global: true, providers: platform, exports: platform },
      CqrsModule.forRoot(),
      ...features.map(({ module }) => module),
      ...(servesApi ? [graphqlModule(store.logger)] : []),
    ],
  };
}
