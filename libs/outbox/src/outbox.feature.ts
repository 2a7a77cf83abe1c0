import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';
import { outboxTable } from './message';
import { outboxMigrations } from './migrations';

@Module({})
class OutboxModule {}

export const outboxFeature: Feature = {
  module: OutboxModule,
  migrations: outboxMigrations,
  // What was pending at a backup has long been sent when that is restored, and may hold a link's secret.
  transientTables: ['outbox', 'mail_rates'],
  eraseAccount: ({ sql }, account) => outboxTable(sql).deleteFrom('outbox').where('account', '=', account).execute(),
};
