import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '@rollbook/api';
import { EventStore, newId } from '@rollbook/event-store';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { generatedName, typedEmail, typedName } from './names';
import { checkPassword, hashPassword, Passwords } from './passwords';
import { newToken, Tokens } from './tokens';

export interface SignedIn {
  readonly token: string;
  readonly caller: Caller;
}

export class Register extends Command<SignedIn> {
  constructor(
    readonly requestId: string | null,
    readonly form: { email: string; password: string; name: string | null; admin?: boolean },
  ) {
    super();
  }
}

const TRIES_FOR_A_NAME = 10;

@CommandHandler(Register)
export class RegisterHandler implements ICommandHandler<Register> {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly passwords: Passwords,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, form }: Register): Promise<SignedIn> {
    const id = newId();
    const { admin = false } = form;
    const typed = { email: typedEmail(form.email), name: form.name === null ? null : typedName(form.name) };
    checkPassword(form.password);
    // Hashing is slow, so a taken email or name is refused first.
    await this.claims.demandFree('email', typed.email, id);
    if (typed.name !== null) await this.claims.demandFree('name', typed.name, id);

    const [hashed, token] = [await hashPassword(form.password), newToken()];
    await this.store.execute({
      sender: { account: id, requestId },
      locks: [],
      decide: async (unit) => {
        const account = unit.create(this.accounts, id);
        const email = await this.claims.take(unit, account, 'email', typed.email);
        const name = await this.claims.take(unit, account, 'name', typed.name ?? (await this.#freeName()));
        account.add({ type: 'AccountRegistered', email, name, password: this.passwords.write(unit, account, hashed) });
        if (admin) account.add({ type: 'RoleChanged', admin });
        this.tokens.issue(unit, account, token);
      },
    });
    return { token: token.token, caller: { id, admin, token: token.id } };
  }

  async #freeName(): Promise<string> {
    for (let tries = 0; tries < TRIES_FOR_A_NAME; tries++) {
      const name = generatedName();
      if (await this.claims.isFree('name', name)) return name;
    }
    return `Player ${newId()}`;
  }
}
