import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eventIn, EventStore, idIn, THE_SERVER, type OpenStream, type Unit } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';
import { sql } from 'kysely';
import { accountEventSchema, accountKind, type Account, type AccountEvent } from './account';
import { Accounts } from './accounts';
import { Claims } from './claims';

/** Erasing has two steps: an event shuts the account, and then the rows that its events name are deleted. */
@Injectable()
export class Erasure {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
  ) {}

  /** Joins the caller's command. */
  async erase(unit: Unit, account: OpenStream<Account, AccountEvent>): Promise<void> {
    const everHeld = (await this.#history(account.id)).flatMap((event) => {
      if (event.type === 'AccountRegistered') return [event.name.claim, event.email.claim];
      if (event.type === 'EmailChanged') return event.email.claim;
      return event.type === 'NameChanged' ? event.name.claim : [];
    });
    const claims: string[] = [];
    for (const id of new Set(everHeld)) {
      const claim = await unit.open(this.claims, id);
      // A former one is taken back, so that nobody can claim it just as its row goes. Afterwards it gets a new row.
      if (!claim.existing.holder) claim.add({ type: 'ClaimTaken', account: account.id });
      if (claim.existing.holder === account.id) claims.push(id);
    }
    if (account.existing.admin) account.add({ type: 'RoleChanged', admin: false });
    account.add({ type: 'AccountErased', claims });
  }

  async purge(id: string): Promise<void> {
    await this.accounts.change(THE_SERVER, id, null, async (account) => {
      if (account.existing.erasure !== 'ERASED') return;
      const history = await this.#history(id);
      const claims = history.flatMap((event) => (event.type === 'AccountErased' ? event.claims : []));
      const passwords = history.flatMap((event) => ('password' in event ? event.password : []));
      // A receipt holds a hash of what was typed, which a guess could be checked against.
      await sql`
        with
          texts as (delete from texts where author = ${id}),
          claims as (delete from claims where id = any(${claims})),
          passwords as (delete from passwords where id = any(${passwords})),
          tokens as (delete from tokens where account = ${id})
        delete from receipts where account = ${id}`.execute(this.store.sql);
      account.add({ type: 'AccountPurged' });
    });
  }

  async #history(id: string): Promise<AccountEvent[]> {
    const events = await this.store.log.select(
      sql`stream = ${this.accounts.nameOf(id)} and type not in ('TokenIssued', 'TokensEnded') order by version`,
    );
    return events.map((stored) => eventIn(stored, accountEventSchema));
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
