import { Injectable } from '@nestjs/common';
import { ApiError, OptionalArg, refused, type ApiRequest, type Maybe } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';
import type { OpenAccount } from './account';
import { Passwords } from './passwords';
import { Profiles } from './profiles';
import { SignInSettings } from './sign-in-settings';
import { demandLogIn } from './tokens';

/** What a caller has to show that the account is its own. */
export interface Proof {
  /** The id of the request's token. */
  readonly token: string;
  readonly password: string | null;
}

export const PasswordArg = (name = 'password') =>
  OptionalArg(name, String, 'An account that has a password must give it. Any other must have just signed in.');

export function proofOf({ player }: ApiRequest, password: Maybe<string>): Proof {
  return { token: player.token, password: password ?? null };
}

const FRESH_FOR_MS = 10 * 60_000;

/** Keeps someone who has only found a token from taking an account over, or destroying it. */
@Injectable()
export class Ownership {
  constructor(
    private readonly settings: SignInSettings,
    private readonly clock: Clock,
    private readonly passwords: Passwords,
    private readonly profiles: Profiles,
  ) {}

  /** A log-in with the password, or a fresh one where passwords are not used. `deed` completes "cannot ...". */
  async demand(account: OpenAccount, { token, password }: Proof, deed: string): Promise<void> {
    const { existing } = account;
    const { issuedAt } = demandLogIn(existing, token, deed);
    if (await this.profiles.isGuest(account.id)) return;
    if (existing.password !== null) {
      if (password !== null) return this.passwords.demandCurrent(existing.password, password);
      if (this.settings.passwords) throw new ApiError('FORBIDDEN', 'Give your password for that.', 'PASSWORD_NEEDED');
    }
    if (this.clock.now() - issuedAt > FRESH_FOR_MS) {
      throw new ApiError('FORBIDDEN', 'Sign in once more, to show that it is you.', 'SIGN_IN_AGAIN');
    }
  }

  /** For a new email or password, where the current password is enough with any token. */
  async demandForChange(account: OpenAccount, proof: Proof): Promise<void> {
    const { password } = account.existing;
    if (password !== null && proof.password !== null) return this.passwords.demandCurrent(password, proof.password);
    if (await this.profiles.isGuest(account.id))
      throw refused('GUEST', 'A guest gets an email and a password by registering.');
    return this.demand(account, proof, 'do that without the password');
  }
}
