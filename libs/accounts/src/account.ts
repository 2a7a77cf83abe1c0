import { streamKind, type OpenStream, type RowChange } from '@rollbook/event-store';
import { z } from 'zod';

/** A name, an email or an identity: the id of its text, and the id of the row that keeps it unique. */
const claimed = z.object({ text: z.string(), claim: z.string() });
const token = z.object({
  id: z.string(),
  expiresAt: z.number().nullable(),
  /** For an API token; the others come from logging in. */
  api: z.object({ name: z.string(), createdAt: z.number() }).optional(),
});
const ban = z.object({ reason: z.string(), until: z.number().nullable() });

/** Names, emails, identities, passwords, tokens and reasons appear here only as the ids of rows. */
export const accountEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('AccountRegistered'),
    name: claimed,
    email: claimed.nullable(),
    password: z.string().nullable(),
  }),
  /** The same command then adds an email and a password, or an identity. */
  z.object({ type: z.literal('GuestRegistered'), logInsExpireAt: z.number() }),
  z.object({ type: z.literal('NameChanged'), name: claimed }),
  z.object({ type: z.literal('EmailChanged'), email: claimed }),
  z.object({ type: z.literal('EmailConfirmed'), byOwner: z.boolean() }),
  z.object({ type: z.literal('PasswordChanged'), password: z.string() }),
  z.object({ type: z.literal('IdentityLinked'), identity: claimed }),
  z.object({ type: z.literal('IdentityUnlinked'), identity: claimed }),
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

export interface Identity extends Claimed {
  readonly linkedAt: number;
  /** Whether it was linked while the account was known to be in the hands of its present address's reader. */
  readonly outlivesReset: boolean;
}

export interface Account {
  readonly name: Claimed;
  readonly email: Claimed | null;
  /**
   * BY_OWNER if whoever confirmed the address also held the account. A link alone does not show that: a stranger can
   * register an address, and its reader may then click on what arrives.
   */
  readonly confirmation: 'BY_LINK' | 'BY_OWNER' | null;
  readonly password: string | null;
  readonly identities: readonly Identity[];
  readonly admin: boolean;
  readonly tokens: readonly (Token & { readonly issuedAt: number })[];
  readonly ban: Ban | null;
  /** ERASED once it has been ordered, and PURGED once its rows are deleted too. */
  readonly erasure?: 'ERASED' | 'PURGED';
}

export type OpenAccount = OpenStream<Account, AccountEvent>;

const NO_WAY_IN = { email: null, confirmation: null, password: null, identities: [] } as const;

function evolve(account: Account | null, event: AccountEvent, at: number): Account {
  if (event.type === 'AccountRegistered') {
    const { name, email, password } = event;
    return { ...NO_WAY_IN, name, email, password, admin: false, tokens: [], ban: null };
  }
  if (!account) throw new Error('An account must begin with AccountRegistered.');
  switch (event.type) {
    case 'GuestRegistered': {
      const tokens = account.tokens.map((held) => ({
        ...held,
        expiresAt: held.expiresAt ?? (held.api ? null : event.logInsExpireAt),
      }));
      return { ...account, ...NO_WAY_IN, tokens };
    }
    case 'NameChanged':
      return { ...account, name: event.name };
    case 'EmailChanged': {
      const identities = account.identities.map((identity) => ({ ...identity, outlivesReset: false }));
      return { ...account, email: event.email, confirmation: null, identities };
    }
    case 'EmailConfirmed':
      return { ...account, confirmation: event.byOwner ? 'BY_OWNER' : 'BY_LINK' };
    case 'PasswordChanged':
      return { ...account, password: event.password };
    case 'IdentityLinked': {
      const linked = { ...event.identity, linkedAt: at, outlivesReset: account.confirmation === 'BY_OWNER' };
      return { ...account, identities: [...account.identities, linked] };
    }
    case 'IdentityUnlinked':
      return { ...account, identities: account.identities.filter(({ claim }) => claim !== event.identity.claim) };
    case 'TokenIssued': {
      const { type, ...issued } = event;
      return { ...account, tokens: [...account.tokens, { ...issued, issuedAt: at }] };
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
      return { ...account, ...NO_WAY_IN, tokens: [], erasure: 'ERASED' };
    case 'AccountPurged':
      return { ...account, erasure: 'PURGED' };
  }
}

function obsoleteRows({ name, email, password }: Account, event: AccountEvent): RowChange[] {
  const row = (table: string, id: string | null | undefined) => (id ? [{ table, delete: id }] : []);
  switch (event.type) {
    case 'GuestRegistered':
      return [...row('claims', email?.claim), ...row('passwords', password)];
    case 'NameChanged':
      return row('claims', name.claim);
    case 'EmailChanged':
      return row('claims', email?.claim);
    case 'PasswordChanged':
      return row('passwords', password);
    case 'IdentityUnlinked':
      return [...row('claims', event.identity.claim), ...row('texts', event.identity.text)];
    case 'TokensEnded':
      return event.ids.flatMap((id) => row('tokens', id));
    default:
      return [];
  }
}

export const accountKind = { ...streamKind('account', accountEventSchema, evolve), obsoleteRows };

export const DAY_MS = 86_400_000;
export const LOG_IN_MS = 30 * DAY_MS;
const MAX_TOKENS = 100;

/** False for a guest, whose token is all that it has. */
export function canLogIn({ password, identities }: Account): boolean {
  return password !== null || identities.length > 0;
}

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

export function unlink(identities: readonly Identity[]): AccountEvent[] {
  return identities.map(({ text, claim }) => ({ type: 'IdentityUnlinked', identity: { text, claim } }));
}

/** Ends the account's tokens, apart from the one with which the password is changed. */
export function changePassword({ tokens }: Account, password: string, keptToken: string | null): AccountEvent[] {
  return [{ type: 'PasswordChanged', password }, ...endTokens(tokens.filter(({ id }) => id !== keptToken))];
}

/** Hands the account to its address's reader. Whoever else registered that address is left no way in. */
export function resetPassword(account: Account, password: string): AccountEvent[] {
  const doubtful = account.identities.filter(({ outlivesReset }) => !outlivesReset);
  return [...changePassword(account, password, null), ...unlink(doubtful)];
}

/** From now on the token that it has kept is a log-in like any other. */
export function registerGuest(now: number): AccountEvent {
  return { type: 'GuestRegistered', logInsExpireAt: now + LOG_IN_MS };
}

export function banInForce({ ban }: Account, now: number): Ban | null {
  return ban && (ban.until === null || ban.until > now) ? ban : null;
}

export function isActingAdmin(account: Account, now: number): boolean {
  return account.admin && banInForce(account, now) === null;
}

/** Whether it is banned or erased, and so takes no part in anything. */
export function isBarred(account: Account, now: number): boolean {
  return account.erasure !== undefined || banInForce(account, now) !== null;
}
