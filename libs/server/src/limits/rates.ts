import { hash } from 'node:crypto';
import { explainError, type ApiError, type ApiRequest } from '@rollbook/api';
import { KeyedMutex } from '@rollbook/event-store';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { RATES, tooMany } from './limits';

type RateName = keyof typeof RATES;
type Args = Record<string, unknown>;

/** What a mutation came to: null for success, and no code for a fault of the server. */
type Outcome = Partial<Pick<ApiError, 'code' | 'reason'>> | null;

interface Charge {
  readonly rate: RateName;
  readonly key: string;
  /** Without it, every attempt counts. */
  readonly countsIf?: (outcome: Outcome) => boolean;
}

/** A Redis that is slow or gone must not hold up play; each node then counts for itself. */
const REDIS_TIMEOUT_MS = 100;

const PASSWORD_ARGUMENTS = ['password', 'currentPassword'];

/** None of these looks at its arguments, so a refusal tells nothing about an email or a link. */
const BY_ADDRESS: Partial<Record<string, RateName>> = {
  requestEmailConfirmation: 'links',
  requestPasswordReset: 'links',
  confirmEmail: 'logIns',
  completePasswordReset: 'logIns',
  beginOidcSignIn: 'logIns',
  completeOidcSignIn: 'logIns',
  completeOidcLink: 'logIns',
};

/** These are costly also for an account that has no password to give. */
const LIKE_PASSWORDS = ['changeEmail', 'changePassword', 'beginOidcLink'];

/** The first charge is that of the caller as a whole. */
function chargesFor(mutation: string, args: Args, request: ApiRequest): [Charge, ...Charge[]] {
  if (mutation === 'register' || mutation === 'playAsGuest') {
    const key = request.address;
    // Invalid input is refused before any look-up or hashing, so it reveals nothing and is not counted.
    return [
      { rate: 'registrations', key, countsIf: (outcome) => outcome === null },
      { rate: 'refusedRegistrations', key, countsIf: (outcome) => !!outcome && outcome.code !== 'BAD_USER_INPUT' },
    ];
  }
  if (mutation === 'logIn') {
    const email = hash('sha256', String(args.email).trim().normalize('NFC').toLowerCase(), 'base64url');
    // By address too, so that a stranger cannot lock the owner out.
    return [
      { rate: 'logIns', key: request.address },
      {
        rate: 'guesses',
        key: `${email}/${request.address}`,
        countsIf: (outcome) => outcome?.code === 'UNAUTHENTICATED',
      },
    ];
  }
  const byAddress = BY_ADDRESS[mutation];
  // Each has a key of its own, so that a slow identity provider holds up no log-in with a password.
  if (byAddress) return [{ rate: byAddress, key: `${mutation}/${request.address}` }];
  const key = request.player.id;
  if (mutation === 'invite') {
    return [
      { rate: 'commands', key },
      { rate: 'invitations', key, countsIf: (outcome) => outcome === null },
    ];
  }
  const givesPassword = PASSWORD_ARGUMENTS.some((name) => args[name] != null);
  if (!givesPassword && !LIKE_PASSWORDS.includes(mutation)) return [{ rate: 'commands', key }];
  if (mutation === 'createLobby') return [{ rate: 'passwords', key }];
  const guess: Charge = { rate: 'guesses', key, countsIf: (outcome) => outcome?.reason === 'WRONG_PASSWORD' };
  if (mutation !== 'changeEmail') return [{ rate: 'passwords', key }, guess];
  // It tells that an email is known, as a refused registration does.
  const countsIf = (outcome: Outcome) => outcome?.reason === 'EMAIL_TAKEN';
  return [{ rate: 'passwords', key }, guess, { rate: 'refusedRegistrations', key: request.address, countsIf }];
}

/** Rates of mutations, shared between nodes through Redis when there is one. */
export class Rates {
  readonly #redis: Redis | undefined;
  readonly #limiters = new Map<string, RateLimiterAbstract>();
  readonly #mutex = new KeyedMutex();

  constructor(redisUrl: string | undefined, storeId: string) {
    const options = { enableOfflineQueue: false, commandTimeout: REDIS_TIMEOUT_MS, disconnectTimeout: 0 };
    // The job queue's warning already tells of a Redis that is down.
    const redis = (this.#redis = redisUrl ? new Redis(redisUrl, options).on('error', () => undefined) : undefined);
    for (const [name, { points, seconds: duration }] of Object.entries(RATES)) {
      const insuranceLimiter = new RateLimiterMemory({ points, duration });
      const keyPrefix = `rollbook:${storeId}:rate:${name}`;
      const shared =
        redis && new RateLimiterRedis({ storeClient: redis, points, duration, keyPrefix, insuranceLimiter });
      this.#limiters.set(name, shared ?? insuranceLimiter);
    }
  }

  /** Wraps each mutation, so that aliases and both transports are counted alike. */
  applyTo(schema: GraphQLSchema): void {
    for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
      if (field.resolve) field.resolve = this.#charged(field.resolve);
    }
  }

  close(): void {
    this.#redis?.disconnect();
  }

  #charged(resolve: GraphQLFieldResolver<unknown, ApiRequest, Args>): GraphQLFieldResolver<unknown, ApiRequest, Args> {
    return (source, args, request, info) => {
      const charges = chargesFor(info.fieldName, args, request);
      const [{ rate, key }] = charges;
      const attempt = () => this.#attempt(charges, () => resolve(source, args, request, info));
      // All but plain commands hash a password. A caller's run one at a time, so that attempts still in progress are
      // not counted as wrong guesses, and so that other callers get the hashing threads too.
      return rate === 'commands' ? attempt() : this.#mutex.runExclusive([key], attempt);
    };
  }

  /** Charges first, so that a burst over several nodes cannot slip through, and gives back what did not count. */
  async #attempt(charges: readonly Charge[], run: () => unknown): Promise<unknown> {
    const taken: Charge[] = [];
    let outcome: Outcome | undefined;
    try {
      for (const charge of charges) {
        taken.push(charge);
        await this.#take(charge);
      }
      outcome = null;
      return await run();
    } catch (error) {
      if (outcome === null) outcome = explainError(error) ?? {};
      throw error;
    } finally {
      for (const { rate, key, countsIf } of taken) {
        if (countsIf && (outcome === undefined || !countsIf(outcome))) await this.#limiters.get(rate)?.reward(key);
      }
    }
  }

  async #take({ rate, key }: Charge): Promise<void> {
    try {
      await this.#limiters.get(rate)?.consume(key);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooMany(RATES[rate], refusal.msBeforeNext) : refusal;
    }
  }
}
