import { Args, Context, ID, Int, Mutation, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile } from '@rollbook/accounts';
import { Access, ApiRequest, EACH_VALUE, feed, mapPage, OptionalArg, PageArgs } from '@rollbook/api';
import { readPage, type Maybe } from '@rollbook/api';
import { couldBeId } from '@rollbook/event-store';
import { z } from 'zod';
import { Inboxes, type Notification } from './inboxes';
import { Inbox, NotificationConnection, NotificationModel, UNSEEN_IN_AN_UPDATE } from './models';
import { InboxWatch } from './watch';

const BY_TIME = {
  schema: z.tuple([z.int(), z.int()]),
  of: ({ at, position }: Notification): [number, number] => [at, position],
};

@Resolver(() => Profile)
export class InboxResolver {
  constructor(
    private readonly inboxes: Inboxes,
    private readonly watch: InboxWatch,
  ) {}

  @ResolveField(() => NotificationConnection, {
    nullable: true,
    description: 'For the owner and admins: its notifications, newest first. One appears a moment after its cause.',
  })
  @Access('owner')
  async notifications(
    @Parent() { id }: Profile,
    @OptionalArg('unseen', Boolean) unseen: Maybe<boolean>,
    @Args() page: PageArgs,
  ) {
    const rows = await readPage(page, BY_TIME, (limit, before) => this.inboxes.list(id, { unseen }, limit, before));
    return mapPage(rows, (notification) => new NotificationModel(notification));
  }

  @ResolveField(() => Int, {
    nullable: true,
    description: 'For the owner and admins: how many notifications are unseen.',
  })
  @Access('owner')
  unseenCount(@Parent() { id }: Profile) {
    return this.inboxes.countUnseen(id);
  }

  @Mutation(() => Int, {
    description: "Marks the caller's notifications as seen, and answers how many are still unseen.",
  })
  @Access('player')
  async markSeen(
    @Context() { player }: ApiRequest,
    @OptionalArg('ids', [ID], 'All by default. Those that have gone are ignored.') ids: Maybe<string[]>,
  ) {
    await this.inboxes.markSeen(player.id, ids?.map(Number).filter(Number.isSafeInteger) ?? null);
    return this.inboxes.countUnseen(player.id);
  }

  @Subscription(() => Inbox, {
    ...EACH_VALUE,
    description: 'What the caller has not seen: now, and after each change.',
  })
  @Access('player')
  inboxUpdated(
    @Context() { player }: ApiRequest,
    @OptionalArg('lookingAt', ID, 'A match that is on show. Its turns are left out, unless they would be mailed.')
    match: Maybe<string>,
  ) {
    const lookingAt = match != null && couldBeId(match) ? match : null;
    return feed((signal) => this.#updates(player.id, lookingAt, signal));
  }

  async *#updates(account: string, lookingAt: string | null, signal: AbortSignal): AsyncGenerator<Inbox, void> {
    const changes = this.watch.changes(account, lookingAt, signal);
    while (!(await changes.next()).done) {
      const unseen = await this.inboxes.list(account, { unseen: true, lookingAt }, UNSEEN_IN_AN_UPDATE);
      const areAll = unseen.length < UNSEEN_IN_AN_UPDATE;
      yield {
        unseenCount: areAll ? unseen.length : await this.inboxes.countUnseen(account, lookingAt),
        unseen: unseen.map((notification) => new NotificationModel(notification)),
      };
    }
  }
}
