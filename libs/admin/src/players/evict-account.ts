import { Injectable } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, isBarred } from '@rollbook/accounts';
import { EventStore, streamKind, Streams, THE_SERVER } from '@rollbook/event-store';
import { FindLobbies, AdvanceLobby } from '@rollbook/lobbies';
import { LeaveQueues } from '@rollbook/ratings';
import type { TimerRule } from '@rollbook/timers';
import { z } from 'zod';

/** `accountVersion` distinguishes a repeated eviction from one that follows a later ban. */
const evictedSchema = z.object({ type: z.literal('AccountEvicted'), accountVersion: z.int() });
type Evicted = z.infer<typeof evictedSchema>;

/** One stream for each account. Its event clears the timer. */
@Injectable()
export class Evictions extends Streams<number, Evicted> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind('eviction', evictedSchema, (_: number | null, { accountVersion }) => accountVersion),
    );
  }
}

/** Takes a banned or erased account out of queues and open lobbies. A lobby in play unseats it when the match ends. */
export class EvictAccount extends Command<void> {
  constructor(readonly account: string) {
    super();
  }
}

@CommandHandler(EvictAccount)
export class EvictAccountHandler implements ICommandHandler<EvictAccount> {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly accounts: Accounts,
    private readonly evictions: Evictions,
  ) {}

  async execute({ account: id }: EvictAccount): Promise<void> {
    await this.evictions.change(THE_SERVER, id, null, async (eviction, unit) => {
      const account = await unit.open(this.accounts, id);
      if (eviction.state === account.version) return;
      if (isBarred(account.existing, unit.now)) {
        await this.commands.execute(new LeaveQueues(id));
        await this.#unseat(id);
      }
      eviction.add({ type: 'AccountEvicted', accountVersion: account.version });
    });
  }

  async #unseat(account: string, after: string | null = null): Promise<void> {
    const { nodes, pageInfo } = await this.queries.execute(new FindLobbies({ account, statuses: ['OPEN'] }, { after }));
    for (const { id } of nodes) await this.commands.execute(new AdvanceLobby(id));
    if (pageInfo.hasNextPage) await this.#unseat(account, pageInfo.endCursor);
  }
}

const EVICT_WITHIN_MS = 2000;

/** Finishes an eviction whose node stopped after the ban. */
export const evictionTimer: TimerRule = {
  kind: 'eviction',
  set({ type, stream, at }) {
    if (type !== 'AccountBanned' && type !== 'AccountErased' && type !== 'AccountEvicted') return undefined;
    return {
      subject: stream.slice(stream.indexOf('-') + 1),
      dueAt: type === 'AccountEvicted' ? null : at + EVICT_WITHIN_MS,
    };
  },
  command: ({ subject }) => new EvictAccount(subject),
};
