import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { EventStore, Loop, Wakeup, type Folded } from '@rollbook/event-store';
import { Lobbies, peopleIn, type Lobby } from '@rollbook/lobbies';
import type { Presence } from './presence';
import { Presences } from './presences';

const POLL_MS = 1000;

interface Watcher {
  accounts: readonly string[];
  latest: Presence[];
  readonly wakeup: Wakeup;
}

/**
 * Serves all of a node's subscribers with one query a second. It polls, because no event tells when a presence expires.
 */
@Injectable()
export class Watch implements OnModuleDestroy {
  readonly #watchers = new Set<Watcher>();
  readonly #loop: Loop;

  constructor(
    private readonly store: EventStore,
    private readonly presences: Presences,
    private readonly lobbies: Lobbies,
  ) {
    const work = () => this.#poll();
    this.#loop = new Loop({ name: 'Watching presence', everyMs: POLL_MS, logger: store.logger, work });
  }

  onModuleDestroy(): Promise<void> {
    return this.#loop.stop();
  }

  /** The presence of all who are seated: now, and after each change while `mayWatch`. A slow reader skips to the latest. */
  async *lobby(
    lobby: Folded<Lobby>,
    mayWatch: (lobby: Lobby) => boolean,
    hungUp: AbortSignal,
  ): AsyncGenerator<Presence[], void> {
    const accounts = peopleIn(lobby.state);
    const watcher: Watcher = { accounts, latest: await this.presences.ofAll(accounts), wakeup: new Wakeup() };
    if (hungUp.aborted) return;
    const ending = new AbortController();
    const { signal } = ending;
    hungUp.addEventListener('abort', () => ending.abort());
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
    void this.#followSeats(watcher, lobby, mayWatch, signal)
      .catch((error: unknown) => this.store.logger.error({ err: error }, "A lobby's seats could not be followed"))
      .finally(() => ending.abort());
    yield* changesFor(watcher, signal);
  }

  async #followSeats(
    watcher: Watcher,
    lobby: Folded<Lobby>,
    mayWatch: (lobby: Lobby) => boolean,
    signal: AbortSignal,
  ): Promise<void> {
    for await (const { folded } of this.lobbies.follow(lobby.id, lobby, signal)) {
      if (!mayWatch(folded.state)) return;
      watcher.accounts = peopleIn(folded.state);
    }
  }

  async #poll(): Promise<void> {
    const asked = [...this.#watchers].map((watcher) => ({ watcher, accounts: watcher.accounts }));
    const presences = await this.presences.ofAll([...new Set(asked.flatMap(({ accounts }) => accounts))]);
    const byAccount = new Map(presences.map((presence) => [presence.accountId, presence]));
    for (const { watcher, accounts } of asked) {
      watcher.latest = accounts.flatMap((account) => byAccount.get(account) ?? []);
      watcher.wakeup.notify();
    }
  }
}

async function* changesFor(watcher: Watcher, signal: AbortSignal): AsyncGenerator<Presence[], void> {
  let told: string | undefined;
  while (!signal.aborted) {
    const { latest } = watcher;
    const gist = latest.map(({ accountId, connected, online }) => [accountId, connected, online]).join();
    if (gist !== told) yield latest;
    told = gist;
    await watcher.wakeup.wait(signal);
  }
}
