import { Module } from '@nestjs/common';
import { AdminModule } from '@rollbook/admin';
import type { Feature } from '@rollbook/api';
import { AddressGuard } from './address-guard';
import type { Allowance } from './addresses';
import { Deliveries } from './deliveries';
import { FindDeliveriesHandler, FindWebhooksHandler } from './find-webhooks';
import { CreateWebhookHandler, Registry, RemoveWebhookHandler, RepeatDeliveryHandler } from './manage-webhooks';
import { webhookMigrations } from './webhook';
import { WebhooksResolver } from './webhooks.resolver';

export function webhooksFeature(allowed: readonly Allowance[]): Feature {
  @Module({
    imports: [AdminModule],
    providers: [
      CreateWebhookHandler,
      Deliveries,
      FindDeliveriesHandler,
      FindWebhooksHandler,
      Registry,
      RemoveWebhookHandler,
      RepeatDeliveryHandler,
      WebhooksResolver,
      { provide: AddressGuard, useValue: new AddressGuard(allowed) },
    ],
  })
  class WebhooksModule {}

  return { module: WebhooksModule, migrations: webhookMigrations };
}
