import { Module, type DynamicModule, type ValueProvider } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from '@rollbook/accounts';
import { Activity, Features, NodeStats, Site } from '@rollbook/api';
import { Clock, EventStore } from '@rollbook/event-store';
import { Chance, Games } from '@rollbook/matches';
import { Mailer, Outbox, type MailerPlan } from '@rollbook/outbox';
import { Heartbeat } from '@rollbook/timers';
import { HealthController, Readiness } from './health.controller';
import type { Rates } from './limits/rates';
import { Metrics } from './metrics';
import type { Storage } from './storage';
import { RequestPolicy } from './transport/request-policy';
import { GatewayModule } from './transport/gateway';
import { graphqlModule } from './transport/graphql.module';

@Module({})
class PlatformModule {}

@Module({ imports: [AccountsModule], controllers: [HealthController] })
class RootModule {}

export interface RootPlan {
  readonly games: Games;
  readonly chance: Chance;
  readonly policy: RequestPolicy;
  readonly site: Site;
  readonly mail: MailerPlan | null;
  /** Without it, a node has the features' handlers and the health routes, but no GraphQL. */
  readonly api: { readonly rates: Rates | null } | null;
}

export function rootModule(
  { store, features }: Storage,
  { games, chance, policy, site, mail, api }: RootPlan,
): DynamicModule {
  const outbox = new Outbox(store);
  const platform: ValueProvider[] = [
    { provide: EventStore, useValue: store },
    { provide: Clock, useValue: store.clock },
    { provide: Chance, useValue: chance },
    { provide: Features, useValue: new Features(features) },
    { provide: Games, useValue: games },
    { provide: Heartbeat, useValue: new Heartbeat(store) },
    { provide: Activity, useValue: new Activity() },
    { provide: NodeStats, useValue: new NodeStats(store) },
    { provide: Metrics, useValue: new Metrics(store, outbox) },
    { provide: Outbox, useValue: outbox },
    { provide: Mailer, useValue: new Mailer(store, outbox, mail) },
    { provide: RequestPolicy, useValue: policy },
    { provide: Site, useValue: site },
    { provide: Readiness, useValue: new Readiness() },
  ];
  return {
    module: RootModule,
    imports: [
      { module: PlatformModule, global: true, providers: platform, exports: platform },
      CqrsModule.forRoot(),
      GatewayModule,
      ...features.map(({ module }) => module),
      ...(api ? [graphqlModule(store.logger, api.rates)] : []),
    ],
  };
}
