import { Injectable } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import type { Unit } from '@rollbook/event-store';
import type { Account, OpenAccount } from '../account';
import { Claims } from '../claims';
import { typedEmail, typedName } from '../names';
import { Texts } from '../texts';
import type { Person } from './provider';

/** An issuer is a URL, and so has no space. */
const textOf = ({ issuer, subject }: Person) => `${issuer} ${subject}`;

/** What the provider knows of a person, as far as this site can use it. */
export interface Introduction {
  readonly name: string | null;
  readonly email: string | null;
}

/** Which account each of the provider's users has. An identity is its issuer and subject, and never an email. */
@Injectable()
export class Identities {
  constructor(
    private readonly claims: Claims,
    private readonly texts: Texts,
  ) {}

  find(person: Person) {
    return this.claims.find('identity', textOf(person));
  }

  async introduce(person: Person): Promise<Introduction> {
    const { preferred_username: name, email, email_verified: verified } = await person.details();
    return {
      // Some providers give an email as the user name, and a name is public.
      name: name && !name.includes('@') ? await this.#ifFree('name', () => typedName(name)) : null,
      email: email && verified ? await this.#ifFree('email', () => typedEmail(email)) : null,
    };
  }

  /** An account with no address also takes the one that the provider has verified. */
  async link(unit: Unit, account: OpenAccount, person: Person, { email }: Introduction): Promise<void> {
    if (email !== null && !account.existing.email) {
      const claimed = await this.claims.take(unit, account, 'email', email);
      account.add({ type: 'EmailChanged', email: claimed }, { type: 'EmailConfirmed', byOwner: true });
    }
    account.add({
      type: 'IdentityLinked',
      identity: await this.claims.take(unit, account, 'identity', textOf(person)),
    });
  }

  list({ identities }: Account) {
    return Promise.all(
      identities.map(async ({ claim, text, linkedAt }) => {
        const [issuer = '', ...subject] = (await this.texts.read(text))?.split(' ') ?? [];
        return { id: claim, issuer, subject: subject.join(' '), linkedAt };
      }),
    );
  }

  async #ifFree(kind: 'name' | 'email', check: () => string): Promise<string | null> {
    try {
      const text = check();
      await this.claims.demandFree(kind, text, null);
      return text;
    } catch (error) {
      if (error instanceof ApiError) return null;
      throw error;
    }
  }
}
