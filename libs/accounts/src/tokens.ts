import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiError, forbidden, timeLeft, type Caller } from '@rollbook/api';
import { EventStore, newId, type Folded, type Unit } from '@rollbook/event-store';
import { LRUCache } from 'lru-cache';
import { banInForce, canLogIn, displacedTokens, endTokens, hasExpired, LOG_IN_MS } from './account';
import type { Account, OpenAccount, Token } from './account';
import { Accounts } from './accounts';
import { accountTables, newRow } from './tables';
import { Texts } from './texts';

/** The secret `token` goes only to the client. Events hold the id. */
export interface NewToken {
  readonly id: string;
  readonly token: string;
}

export const newToken = (): NewToken => ({ id: newId(), token: `rb_${randomBytes(32).toString('base64url')}` });

export interface SignedIn {
  readonly token: string;
  readonly caller: Caller;
}

export function signedIn({ id, state }: Folded<Account>, token: NewToken): SignedIn {
  return { token: token.token, caller: { id, admin: state.admin, token: token.id } };
}

const hashOf = (token: string) => hash('sha256', token);
const notValid = () => new ApiError('UNAUTHENTICATED', 'Your token is not valid or has expired. Log in again.');

/**
 * The caller's token, which must still be held and be no API token: whoever stole one would keep the account after it
 * is revoked. `deed` completes "cannot ...".
 */
export function demandLogIn({ tokens }: Account, tokenId: string, deed: string) {
  const held = tokens.find(({ id }) => id === tokenId);
  if (!held) throw notValid();
  if (held.api) throw forbidden(`An API token cannot ${deed}. Log in first.`);
  return held;
}

/** Issues and checks tokens. Only a token's hash is stored, and the account's stream says whether it is still valid. */
@Injectable()
export class Tokens {
  /** By token. A row never changes, so it needs no check. */
  readonly #rows = new LRUCache<string, { id: string; account: string }>({ max: 50_000 });

  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly texts: Texts,
  ) {}

  /** Without `terms`, it is the token of a log-in. A guest's never expires, since a guest cannot log in again. */
  issue(unit: Unit, account: OpenAccount, { id, token }: NewToken, terms?: Required<Omit<Token, 'id'>>): void {
    const { existing } = account;
    const { expiresAt } = terms ?? { expiresAt: canLogIn(existing) ? unit.now + LOG_IN_MS : null };
    const ended = terms
      ? existing.tokens.filter((held) => hasExpired(held, unit.now))
      : displacedTokens(existing, unit.now);
    account.add(...endTokens(ended), { type: 'TokenIssued', id, expiresAt, ...terms });
    unit.changeRows(newRow('tokens', { hash: hashOf(token), id, account: account.id, expires_at: expiresAt }));
  }

  async deleteExpired(): Promise<void> {
    await accountTables(this.store.sql)
      .deleteFrom('tokens')
      .where('expires_at', '<=', this.store.clock.now())
      .execute();
  }

  async authenticate(token: string): Promise<Caller> {
    const row = await this.#rowOf(token);
    const account = row && (await this.accounts.load(row.account))?.state;
    if (!row || !account) throw notValid();
    await this.demandNotBanned(account);
    if (!this.#holds(account, row.id)) throw notValid();
    return { id: row.account, admin: account.admin, token: row.id };
  }

  /** The token's caller from the cache alone. Its precondition makes a commit fail if the account has changed since. */
  cachedCaller(token: string): Caller | undefined {
    const row = this.#rows.get(token);
    const cached = row && this.accounts.cached(row.account);
    if (!row || !cached) return undefined;
    const { id, version, state } = cached;
    if (banInForce(state, this.store.clock.now()) || !this.#holds(state, row.id)) return undefined;
    const precondition = { stream: this.accounts.nameOf(id), version, check: () => this.authenticate(token) };
    return { id, admin: state.admin, token: row.id, precondition };
  }

  async demandNotBanned(account: Account): Promise<void> {
    const now = this.store.clock.now();
    const ban = banInForce(account, now);
    if (!ban) return;
    const length = ban.until === null ? '' : ` for ${timeLeft(ban.until, now)}`;
    const reason = (await this.texts.read(ban.reason)) ?? 'no reason is kept.';
    throw new ApiError('FORBIDDEN', `This account is banned${length}: ${reason}`, 'BANNED');
  }

  /** Calls back whenever the account changes, on any node. Returns a function that stops watching. */
  watch({ id }: Caller, onChange: () => void): () => void {
    return this.store.tail.on(this.accounts.nameOf(id), onChange);
  }

  #holds({ tokens }: Account, tokenId: string): boolean {
    const held = tokens.find(({ id }) => id === tokenId);
    return !!held && !hasExpired(held, this.store.clock.now());
  }

  async #rowOf(token: string) {
    const cached = this.#rows.get(token);
    if (cached) return cached;
    const row = await accountTables(this.store.sql)
      .selectFrom('tokens')
      .select(['id', 'account'])
      .where('hash', '=', hashOf(token))
      .executeTakeFirst();
    if (row) this.#rows.set(token, row);
    return row;
  }
}
