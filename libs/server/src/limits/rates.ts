import { hash } from 'node:crypto';
import { ApiError, type ApiRequest } from '@rollbook/api';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { RATES } from './limits';

type RateName = keyof typeof RATES;
type Args = Record<string, unknown>;
type Charge = readonly [rate: RateName, key: string];

/** A Redis that is slow or gone must not hold up play; each node then counts for itself. */
const REDIS_TIMEOUT_MS = 100;

function chargesFor(mutation: string, args: Args, request: ApiRequest): Charge[] {
  if (mutation === 'register') return [['registrations', request.address]];
  if (mutation === 'logIn') {
    const email = hash('sha256', String(args.email).trim().normalize('NFC').toLowerCase(), 'base64url');
    // By address too, so that a stranger cannot lock the owner out.
    return [
      ['logIns', request.address],
      ['guesses', `${email}/${request.address}`],
    ];
  }
  const { id } = request.player;
  const guesses = args.currentPassword != null || (mutation === 'joinLobby' && args.password != null);
  return [guesses ? ['guesses', id] : ['commands', id]];
}

/** Rates of mutations, shared between nodes through Redis when there is one. */
export class Rates {
  readonly #redis: Redis | undefined;
  readonly #limiters = new Map<string, RateLimiterAbstract>();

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
    return async (source, args, request, info) => {
      const charges = chargesFor(info.fieldName, args, request);
      for (const charge of charges) await this.#take(charge);
      const result = await resolve(source, args, request, info);
      // A guess is charged first, so that a burst cannot slip through, and given back if it was right.
      for (const [rate, key] of charges) if (rate === 'guesses') await this.#limiters.get(rate)?.reward(key);
      return result;
    };
  }

  async #take([rate, key]: Charge): Promise<void> {
    try {
      await this.#limiters.get(rate)?.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw new ApiError('RATE_LIMITED', `Too many ${RATES[rate].of}. Try again in ${seconds} s.`);
    }
  }
}
