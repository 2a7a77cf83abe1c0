import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { badInput } from '@rollbook/api';
import { hostOf, mayReach, type Allowance } from './addresses';

/** Keeps webhooks away from the networks that only this server can reach. */
export class AddressGuard {
  /** Look-ups run on a few threads, which one slow name must not fill. */
  readonly #lookingUp = new Map<string, Promise<LookupAddress[]>>();

  constructor(private readonly allowed: readonly Allowance[]) {}

  /** The addresses to which a request for this URL may connect. It throws if there is none. */
  async addressesOf(url: URL, signal: AbortSignal): Promise<LookupAddress[]> {
    const host = hostOf(url);
    const family = isIP(host);
    const addresses = family
      ? [{ address: host, family }]
      : await Promise.race([this.#lookUp(host), once(signal, 'abort').then(() => [])]);
    if (addresses.length === 0) throw badInput(`No address was found for ${host}.`, 'UNKNOWN_HOST');
    const reachable = addresses.filter(({ address }) => mayReach(url, address, this.allowed));
    if (reachable.length > 0) return reachable;
    throw badInput(`${host} is not a public address, and ROLLBOOK_WEBHOOK_ALLOW does not list it.`, 'NOT_PUBLIC');
  }

  resolve(name: string): Promise<LookupAddress[]> {
    return lookup(name, { all: true });
  }

  #lookUp(name: string): Promise<LookupAddress[]> {
    const lookingUp =
      this.#lookingUp.get(name) ??
      this.resolve(name)
        .catch(() => [])
        .finally(() => this.#lookingUp.delete(name));
    this.#lookingUp.set(name, lookingUp);
    return lookingUp;
  }
}
