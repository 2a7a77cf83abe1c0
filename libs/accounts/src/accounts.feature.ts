import { Module } from '@nestjs/common';
import type { Feature } from '@rollbook/api';
import { Accounts } from './accounts';
import { accountsProjection } from './accounts.projection';
import { AccountsResolver } from './accounts.resolver';
import { Admins } from './admins';
import { CreateApiTokenHandler, RevokeApiTokenHandler } from './api-tokens';
import { ApiTokensResolver } from './api-tokens.resolver';
import { bansProjection } from './bans.projection';
import { ChangeEmailHandler } from './change-email';
import { ChangeNameHandler } from './change-name';
import { ChangePasswordHandler } from './change-password';
import { Claims } from './claims';
import { EnsureAdminHandler } from './ensure-admin';
import { FindPlayersHandler } from './find-players';
import { Grants } from './grants';
import { Housekeeping } from './housekeeping';
import { ConfirmEmailHandler, RequestEmailConfirmationHandler } from './links/confirm-email';
import { LinksResolver } from './links/links.resolver';
import { MailedLinks } from './links/mailed-links';
import { CompletePasswordResetHandler, RequestPasswordResetHandler } from './links/reset-password';
import { LogInHandler } from './log-in';
import { LogOutHandler } from './log-out';
import { accountMigrations } from './migrations';
import { NewAccounts } from './new-accounts';
import { Identities } from './oidc/identities';
import { BeginOidcLinkHandler, CompleteOidcLinkHandler } from './oidc/link-identity';
import { OidcResolver } from './oidc/oidc.resolver';
import { IdentityProvider } from './oidc/provider';
import { CompleteOidcSignInHandler } from './oidc/sign-in';
import { UnlinkIdentityHandler } from './oidc/unlink-identity';
import { EraseMeHandler } from './own-data/erase-me';
import { Erasure, PurgeAccountHandler, purgeTimer } from './own-data/erasure';
import { ExportController } from './own-data/export.controller';
import { exportAccount, Exports } from './own-data/exports';
import { Ownership } from './ownership';
import { Passwords } from './passwords';
import { PlayAsGuestHandler } from './play-as-guest';
import { Profiles } from './profiles';
import { RegisterHandler } from './register';
import { SignInSettings } from './sign-in-settings';
import { SignInResolver } from './sign-in.resolver';
import { Texts } from './texts';
import { Tokens } from './tokens';

const SHARED = [Accounts, Admins, Claims, Erasure, Exports, Grants, NewAccounts, Passwords, Profiles, Texts, Tokens];

/** What other features use. It needs no server, so `rollbook admin` runs it alone. */
@Module({ providers: [...SHARED, EnsureAdminHandler, Housekeeping], exports: SHARED })
export class AccountsModule {}

const SIGNING_IN = [LogInHandler, LogOutHandler, PlayAsGuestHandler, RegisterHandler, SignInResolver];

const UPKEEP = [
  AccountsResolver,
  ApiTokensResolver,
  ChangeEmailHandler,
  ChangeNameHandler,
  ChangePasswordHandler,
  CreateApiTokenHandler,
  EraseMeHandler,
  FindPlayersHandler,
  Ownership,
  PurgeAccountHandler,
  RevokeApiTokenHandler,
];

const LINKS = [
  CompletePasswordResetHandler,
  ConfirmEmailHandler,
  LinksResolver,
  MailedLinks,
  RequestEmailConfirmationHandler,
  RequestPasswordResetHandler,
];

const OIDC = [
  BeginOidcLinkHandler,
  CompleteOidcLinkHandler,
  CompleteOidcSignInHandler,
  Identities,
  IdentityProvider,
  OidcResolver,
  UnlinkIdentityHandler,
];

export function accountsFeature({ passwords, oidc }: Pick<SignInSettings, 'passwords' | 'oidc'>): Feature {
  const settings = { provide: SignInSettings, useValue: new SignInSettings(passwords, oidc) };

  @Module({
    imports: [AccountsModule],
    controllers: [ExportController],
    providers: [settings, ...SIGNING_IN, ...UPKEEP, ...LINKS, ...OIDC],
  })
  class AccountsApiModule {}

  return {
    module: AccountsApiModule,
    migrations: accountMigrations,
    // A restore must not bring a used link back.
    transientTables: ['grants'],
    projections: [accountsProjection, bansProjection],
    timers: [purgeTimer],
    exportAccount,
  };
}
