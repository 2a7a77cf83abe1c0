import { streamKind, type OpenStream, type RowChange } from '@rollbook/event-store';
import { z } from 'zod';

/** A name or an email: the id of its text, and the id of the row that keeps it unique. */
const claimed = z.object({ text: z.string(), claim: z.string() });
const token = z.object({
  id: z.string(),
  expiresAt: z.number().nullable(),
  /** For an API token; the others come from logging in. */
  api: z.object({ name: z.string(), createdAt: z.number() }).optional(),
});
const ban = z.object({ reason: z.string(), until: z.number().nullable() });

/** Names, emails, passwords, tokens and reasons appear here only as the ids of rows. */
export const accountEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('AccountRegistered'),
    name: claimed,
    email: claimed.nullable(),
    password: z.string().nullable(),
  }),
  z.object({ type: z.literal('NameChanged'), name: claimed }),
  z.object({ type: z.literal('EmailChanged'), email: claimed }),
  z.object({ type: z.literal('EmailConfirmed') }),
  z.object({ type: z.literal('PasswordChanged'), password: z.string() }),
  token.extend({ type: z.literal('TokenIssued') }),
  z.object({ type: z.literal('TokensEnded'), ids: z.array(z.string()) }),
  z.object({ type: z.literal('RoleChanged'), admin: z.boolean() }),
  ban.extend({ type: z.literal('AccountBanned') }),
  z.object({ type: z.literal('BanLifted') }),
  z.object({ type: z.literal('AccountErased') }),
  z.object({ type: z.literal('AccountPurged') }),
]);

export type AccountEvent = z.infer<typeof accountEventSchema>;
export type Claimed = z.infer<typeof claimed>;
export type Token = z.infer<typeof token>;
export type Ban = z.infer<typeof ban>;

export interface Account {
  readonly name: Claimed;
  readonly email: Claimed | null;
  readonly emailConfirmed: boolean;
  readonly password: string | null;
  readonly admin: boolean;
  readonly tokens: readonly Token[];
  readonly ban: Ban | null;
  /** ERASED once it has been ordered, and PURGED once its rows are deleted too. */
  readonly erasure?: 'ERASED' | 'PURGED';
}

export type OpenAccount = OpenStream<Account, AccountEvent>;

function evolve(account: Account | null, event: AccountEvent): Account {
  if (event.type === 'AccountRegistered') {
    const { name, email, password } = event;
    return { name, email, emailConfirmed: false, password, admin: false, tokens: [], ban: null };
  }
  if (!account) throw new Error('An account must begin with AccountRegistered.');
  switch (event.type) {
    case 'NameChanged':
      return { ...account, name: event.name };
    case 'EmailChanged':
      return { ...account, email: event.email, emailConfirmed: false };
    case 'EmailConfirmed':
      return { ...account, emailConfirmed: true };
    case 'PasswordChanged':
      return { ...account, password: event.password };
    case 'TokenIssued': {
      const { type, ...issued } = event;
      return { ...account, tokens: [...account.tokens, issued] };
    }
    case 'TokensEnded':
      return { ...account, tokens: account.tokens.filter(({ id }) => !event.ids.includes(id)) };
    case 'RoleChanged':
      return { ...account, admin: event.admin };
    case 'AccountBanned':
      return { ...account, ban: { reason: event.reason, until: event.until } };
    case 'BanLifted':
      return { ...account, ban: null };
    case 'AccountErased':
      return { ...account, emailConfirmed: false, password: null, tokens: [], erasure: 'ERASED' };
    case 'AccountPurged':
      return { ...account, erasure: 'PURGED' };
  }
}

function obsoleteRows(account: Account, event: AccountEvent): RowChange[] {
  switch (event.type) {
    case 'NameChanged':
      return [{ table: 'claims', delete: account.name.claim }];
    case 'EmailChanged':
      return account.email ? [{ table: 'claims', delete: account.email.claim }] : [];
    case 'PasswordChanged':
      return account.password ? [{ table: 'passwords', delete: account.password }] : [];
    case 'TokensEnded':
      return event.ids.map((id) => ({ table: 'tokens', delete: id }));
    default:
      return [];
  }
}

export const accountKind = { ...streamKind('account', accountEventSchema, evolve), obsoleteRows };

export const DAY_MS = 86_400_000;
const MAX_TOKENS = 100;

/** The tokens that a new log-in ends: the expired ones, and the oldest log-in when there are too many. */
export function displacedTokens({ tokens }: Account, now: number): Token[] {
  const crowdedOut = tokens.filter((held) => !held.api && !hasExpired(held, now)).slice(0, 1 - MAX_TOKENS);
  return tokens.filter((held) => hasExpired(held, now) || crowdedOut.includes(held));
}

export function hasExpired({ expiresAt }: Token, now: number): boolean {
  return expiresAt !== null && expiresAt <= now;
}

export function endTokens(tokens: readonly Token[]): AccountEvent[] {
  return tokens.length === 0 ? [] : [{ type: 'TokensEnded', ids: tokens.map(({ id }) => id) }];
}

/** Ends the account's tokens, apart from the one with which the password is changed. */
export function changePassword({ tokens }: Account, password: string, keptToken: string | null): AccountEvent[] {
  return [{ type: 'PasswordChanged', password }, ...endTokens(tokens.filter(({ id }) => id !== keptToken))];
}

export function banInForce({ ban }: Account, now: number): Ban | null {
  return ban && (ban.until === null || ban.until > now) ? ban : null;
}

/** Whether it is banned or erased, and so takes no part in anything. */
export function isBarred(account: Account, now: number): boolean {
  return account.erasure !== undefined || banInForce(account, now) !== null;
}
