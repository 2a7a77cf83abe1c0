import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '@rollbook/api';
import { EventStore, newId } from '@rollbook/event-store';
import { issueToken, type Claimed } from './account';
import { Accounts } from './accounts';
import { Claims, type ClaimKind } from './claims';
import { generatedName, typedEmail, typedName } from './names';
import { checkPassword, Passwords } from './passwords';
import { Texts } from './texts';
import { Tokens } from './tokens';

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
    private readonly texts: Texts,
    private readonly passwords: Passwords,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, form }: Register): Promise<SignedIn> {
    const id = newId();
    const { admin = false } = form;
    const typed = { email: typedEmail(form.email), name: form.name === null ? null : typedName(form.name) };
    checkPassword(form.password);
    await this.claims.demandFree('email', typed.email, id);
    if (typed.name !== null) await this.claims.demandFree('name', typed.name, id);

    const [email, name, password, token] = await Promise.all([
      this.#write('email', typed.email, id),
      this.#write('name', typed.name ?? (await this.#freeName()), id),
      this.passwords.write(form.password),
      this.tokens.write(id),
    ]);
    await this.store.execute({
      sender: { account: id, requestId },
      turns: [this.claims.nameOf(email.claim), this.claims.nameOf(name.claim)],
      decide: async (unit) => {
        await this.claims.take(unit, 'email', email.claim, id);
        await this.claims.take(unit, 'name', name.claim, id);
        const account = unit.create(this.accounts, id);
        account.add({ type: 'AccountRegistered', email, name, password });
        if (admin) account.add({ type: 'RoleChanged', admin });
        account.add(...issueToken(account.existing, token.id, unit.now));
      },
    });
    return { token: token.token, caller: { id, admin, token: token.id } };
  }

  async #write(kind: ClaimKind, text: string, account: string): Promise<Claimed> {
    return { text: await this.texts.write(account, text), claim: await this.claims.idOf(kind, text) };
  }

  async #freeName(): Promise<string> {
    for (let tries = 0; tries < TRIES_FOR_A_NAME; tries++) {
      const name = generatedName();
      if ((await this.claims.holderOf('name', name)) === null) return name;
    }
    return `Player ${newId()}`;
  }
}
