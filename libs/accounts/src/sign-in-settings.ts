import { ApiError } from '@rollbook/api';

export interface OidcSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** What the pages call the provider. */
  readonly name: string;
}

/** The ways in that the operator has chosen. */
export class SignInSettings {
  constructor(
    /** Without it, only admins log in with a password. */
    readonly passwords: boolean,
    readonly oidc: OidcSettings | null,
  ) {}

  demandPasswords(): void {
    if (!this.passwords) throw new ApiError('FORBIDDEN', this.whyNoPasswords, 'PASSWORDS_OFF');
  }

  get whyNoPasswords(): string {
    return `Players sign in here with ${this.oidc?.name ?? 'another service'}, not with a password.`;
  }
}
