import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, SafeInt } from '@rollbook/api';
import { Admin } from '../models';
import { LogSearchArgs, MAX_EVENTS, StoredEventModel } from './models';
import { ReadCommit } from './read-commit';
import { ReadLog } from './read-log';

@Resolver(() => Admin)
export class LogResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [StoredEventModel], { description: "A live match's events come as a spectator sees them." })
  @Access('admin')
  events(@Args() search: LogSearchArgs) {
    return this.queries.execute(new ReadLog(search));
  }

  @ResolveField(() => [StoredEventModel], {
    description: `The event at a position, among those of all streams that were stored with it: at most ${MAX_EVENTS}.`,
  })
  @Access('admin')
  commit(@Args('position', { type: () => SafeInt }) position: number) {
    return this.queries.execute(new ReadCommit(position));
  }
}

@Resolver(() => StoredEventModel)
export class StoredEventResolver {
  constructor(private readonly profiles: Profiles) {}

  @ResolveField(() => Profile, { nullable: true, description: "Who sent its command; null for the server's own." })
  @Access('admin')
  sender(@Parent() { senderId }: StoredEventModel) {
    return this.profiles.find(senderId);
  }
}
