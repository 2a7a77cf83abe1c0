import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { MatchesModule } from '@rollbook/matches';
import { AdminResolver } from './admin.resolver';
import { Audit } from './audit';
import { BanAccountHandler } from './ban-account';
import { ReadLogHandler } from './read-log';
import { RebuildProjectionHandler } from './rebuild-projection';

@Module({
  imports: [AccountsModule, MatchesModule],
  providers: [AdminResolver, Audit, BanAccountHandler, ReadLogHandler, RebuildProjectionHandler],
})
class AdminModule {}

export const adminFeature: Feature = { module: AdminModule };
