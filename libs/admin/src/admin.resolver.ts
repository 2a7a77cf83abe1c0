import { setTimeout } from 'node:timers/promises';
import { Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Access, EACH_VALUE, feed, SafeInt } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Admin } from './models';

const HEAD_EVERY_MS = 500;

@Resolver(() => Admin)
export class AdminResolver {
  constructor(private readonly store: EventStore) {}

  @Query(() => Admin, { description: 'Admins only.' })
  @Access('admin')
  admin() {
    return new Admin();
  }

  @ResolveField(() => SafeInt, { description: 'The position of the newest event.' })
  @Access('admin')
  head() {
    return this.store.log.head();
  }

  @Subscription(() => SafeInt, {
    ...EACH_VALUE,
    description: 'Admins only. The position of the newest event: now, and then at most twice a second as it moves.',
  })
  @Access('admin')
  headMoved() {
    const { tail } = this.store;
    return feed(async function* (signal) {
      let told = -1;
      while (!signal.aborted) {
        if (tail.position > told) yield (told = tail.position);
        await setTimeout(HEAD_EVERY_MS);
      }
    });
  }
}
