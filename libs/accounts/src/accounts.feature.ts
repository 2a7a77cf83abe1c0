import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';
import { Accounts } from './accounts';
import { accountsProjection } from './accounts.projection';
import { AccountsResolver } from './accounts.resolver';
import { CreateApiTokenHandler, RevokeApiTokenHandler } from './api-tokens';
import { ApiTokensResolver } from './api-tokens.resolver';
import { bansProjection } from './bans.projection';
import { ChangeEmailHandler } from './change-email';
import { ChangeNameHandler } from './change-name';
import { ChangePasswordHandler } from './change-password';
import { Claims } from './claims';
import { EnsureAdminHandler } from './ensure-admin';
import { Erasure, PurgeAccountHandler, purgeTimer } from './erasure';
import { exportAccount, Exports } from './exports';
import { FindPlayersHandler } from './find-players';
import { Housekeeping } from './housekeeping';
import { LogInHandler } from './log-in';
import { LogOutHandler } from './log-out';
import { accountMigrations } from './migrations';
import { Passwords } from './passwords';
import { Profiles } from './profiles';
import { RegisterHandler } from './register';
import { Texts } from './texts';
import { Tokens } from './tokens';

const SHARED = [Accounts, Claims, Erasure, Exports, Passwords, Profiles, Texts, Tokens];

@Module({
  providers: [
    ...SHARED,
    AccountsResolver,
    ApiTokensResolver,
    ChangeEmailHandler,
    ChangeNameHandler,
    ChangePasswordHandler,
    CreateApiTokenHandler,
    EnsureAdminHandler,
    FindPlayersHandler,
    Housekeeping,
    LogInHandler,
    LogOutHandler,
    PurgeAccountHandler,
    RegisterHandler,
    RevokeApiTokenHandler,
  ],
  exports: SHARED,
})
export class AccountsModule {}

export const accountsFeature: Feature = {
  module: AccountsModule,
  migrations: accountMigrations,
  projections: [accountsProjection, bansProjection],
  timers: [purgeTimer],
  exportAccount,
};
