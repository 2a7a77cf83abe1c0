import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, typedText, within, type Player } from '@rollbook/api';
import { DAY_MS, endTokens, hasExpired, type Account, type Token } from './account';
import { Accounts } from './accounts';
import { Texts } from './texts';
import { demandLogIn, newToken, Tokens } from './tokens';

export const MAX_API_TOKENS = 20;
export const MAX_API_TOKEN_DAYS = 3650;

export type ApiToken = Required<Token>;

/** The API tokens that have not expired, oldest first. */
export function apiTokensOf({ tokens }: Account, now: number): ApiToken[] {
  return tokens.flatMap(({ api, ...token }) => (api && !hasExpired(token, now) ? { ...token, api } : []));
}

export class CreateApiToken extends Command<{ token: string; apiToken: ApiToken }> {
  constructor(
    readonly sender: Player,
    readonly form: { name: string; days: number | null; callersToken: string },
  ) {
    super();
  }
}

@CommandHandler(CreateApiToken)
export class CreateApiTokenHandler implements ICommandHandler<CreateApiToken> {
  constructor(
    private readonly accounts: Accounts,
    private readonly texts: Texts,
    private readonly tokens: Tokens,
  ) {}

  async execute({ sender, form }: CreateApiToken) {
    const name = typedText(form.name, { what: "A token's name", max: 60 });
    const days = form.days === null ? null : within(form.days, 'days', 1, MAX_API_TOKEN_DAYS);
    const issued = newToken();

    const versions = await this.accounts.change(sender, sender.account, null, (account, unit) => {
      const { now } = unit;
      demandLogIn(account.existing, form.callersToken, 'make another');
      if (apiTokensOf(account.existing, now).length >= MAX_API_TOKENS) {
        throw refused('TOO_MANY_TOKENS', `An account can have ${MAX_API_TOKENS} API tokens. Revoke one first.`);
      }
      this.tokens.issue(unit, account, issued, {
        expiresAt: days === null ? null : now + days * DAY_MS,
        api: { name: this.texts.write(unit, account, name), createdAt: now },
      });
    });

    const { state } = await this.accounts.after(versions, sender.account);
    const apiToken = apiTokensOf(state, 0).find(({ id }) => id === issued.id);
    return { token: issued.token, apiToken: found(apiToken, 'API token') };
  }
}

export class RevokeApiToken extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeApiToken)
export class RevokeApiTokenHandler implements ICommandHandler<RevokeApiToken> {
  constructor(private readonly accounts: Accounts) {}

  async execute({ sender, id }: RevokeApiToken): Promise<void> {
    await this.accounts.change(sender, sender.account, ['RevokeApiToken', id], (account, { now }) => {
      const held = apiTokensOf(account.existing, now).find((token) => token.id === id);
      account.add(...endTokens([found(held, 'API token')]));
    });
  }
}
