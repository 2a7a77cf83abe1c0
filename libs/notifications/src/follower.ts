import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Accounts, bansProjection } from '@rollbook/accounts';
import { EventStore, idIn, type Effect, type StoredEvent } from '@rollbook/event-store';
import { Mailer } from '@rollbook/outbox';
import { LobbyCauses } from './causes/lobbies';
import { MatchCauses } from './causes/matches';
import { noteTournaments } from './causes/tournaments';
import { Changes } from './changes';
import { noteNotices } from './notifier';
import { eraseNotifications } from './tables';

/** Long enough that a busy node writes many moves' turns in one step, and that the quickest turns are never written. */
const REST_MS = 250;

/** Fills the inboxes from the log, away from the path of a move. */
@Injectable()
export class NotificationFollower implements OnModuleInit {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly matches: MatchCauses,
    private readonly lobbies: LobbyCauses,
  ) {}

  onModuleInit(): Promise<void> {
    return this.store.followers.add({ name: 'notifications', restMs: REST_MS, react: (events) => this.#react(events) });
  }

  async #react(events: readonly StoredEvent[]): Promise<Effect | undefined> {
    const changes = new Changes();
    await this.matches.note(events, changes);
    await this.lobbies.note(events, changes);
    noteTournaments(events, changes);
    noteNotices(events, changes);

    // An erasure may have overtaken the follower, so its rows are deleted again. From then on, `bans` keeps new ones out.
    const erased = events
      .filter(({ type }) => type === 'AccountErased')
      .flatMap(({ stream }) => idIn(this.accounts.kind.category, stream) ?? []);
    if (erased.length > 0) await this.store.read(bansProjection);
    else if (changes.isEmpty) return undefined;
    return async (transaction) => {
      await changes.write(transaction, { mails: this.mailer.enabled });
      for (const account of erased) await eraseNotifications(transaction, account);
    };
  }
}
