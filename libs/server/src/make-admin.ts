import { Module, type ValueProvider } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, CqrsModule } from '@nestjs/cqrs';
import { AccountsModule, accountsProjection, EnsureAdmin, type Credentials } from '@rollbook/accounts';
import { Features } from '@rollbook/api';
import { Clock, EventStore, type Database } from '@rollbook/event-store';
import { nestLogger } from './logger';
import { layoutOf, type StoragePlan } from './storage';

@Module({})
class AccountsAloneModule {}

/**
 * Makes the email's account an admin with this password, and registers it if there is none.
 * It runs accounts and nothing else, so that it disturbs no server that uses the same database.
 */
export async function makeAdmin(database: Database, plan: StoragePlan, credentials: Credentials): Promise<void> {
  const { logger, code } = plan;
  const { migrations, features } = layoutOf(plan);
  const store = await EventStore.open({ database, logger, code, migrations, projections: [accountsProjection] });
  try {
    const providers: ValueProvider[] = [
      { provide: EventStore, useValue: store },
      { provide: Clock, useValue: store.clock },
      { provide: Features, useValue: new Features(features) },
    ];
    const imports = [CqrsModule.forRoot(), AccountsModule];
    const app = await NestFactory.createApplicationContext(
      { module: AccountsAloneModule, global: true, imports, providers, exports: providers },
      { logger: nestLogger(logger), abortOnError: false },
    );
    try {
      await app.get(CommandBus).execute(new EnsureAdmin(credentials));
    } finally {
      await app.close();
    }
    // Updates the read model, or a server that starts next would find no admin there and create another.
    store.projections.run(store.tail);
    await store.read(accountsProjection).catch(() => undefined);
  } finally {
    await store.close();
  }
}
