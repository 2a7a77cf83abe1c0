import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Features } from '@rollbook/api';
import { EventStore, idIn, THE_SERVER } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { sql } from 'kysely';
import { accountKind, type OpenAccount } from '../account';
import { Accounts } from '../accounts';

/** Erasing has two steps: an event shuts the account, and then its rows, which may be very many, are deleted. */
@Injectable()
export class Erasure {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly features: Features,
  ) {}

  /** Adds the event to a command that has opened the account. */
  erase(account: OpenAccount): void {
    if (account.existing.admin) account.add({ type: 'RoleChanged', admin: false });
    account.add({ type: 'AccountErased' });
  }

  async purge(id: string): Promise<void> {
    await this.accounts.change(THE_SERVER, id, null, async (account) => {
      if (account.existing.erasure !== 'ERASED') return;
      for (const feature of this.features.all) await feature.eraseAccount?.(this.store, id);
      // Receipts are deleted too: they hash what was typed, so they could confirm a guess at it.
      await this.store.receipts.deleteThoseOf(id);
      await sql`
        with
          texts as (delete from texts where author = ${id}),
          claims as (delete from claims where account = ${id}),
          passwords as (delete from passwords where author = ${id}),
          grants as (delete from grants where account = ${id})
        delete from tokens where account = ${id}`.execute(this.store.sql);
      account.add({ type: 'AccountPurged' });
    });
  }
}

export class PurgeAccount extends Command<void> {
  constructor(readonly account: string) {
    super();
  }
}

@CommandHandler(PurgeAccount)
export class PurgeAccountHandler implements ICommandHandler<PurgeAccount> {
  constructor(private readonly erasure: Erasure) {}

  execute({ account }: PurgeAccount): Promise<void> {
    return this.erasure.purge(account);
  }
}

const PURGE_WITHIN_MS = 5000;

/** Finishes an erasure whose node stopped between the two steps. */
export const purgeTimer: TimerRule = {
  kind: 'purge',
  set({ type, stream, at }) {
    if (type !== 'AccountErased' && type !== 'AccountPurged') return undefined;
    const dueAt = type === 'AccountErased' ? at + PURGE_WITHIN_MS : null;
    return { subject: idIn(accountKind.category, stream) ?? '', dueAt };
  },
  command: ({ subject }) => new PurgeAccount(subject),
};
