import { setTimeout } from 'node:timers/promises';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Int, Mutation, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, CommandIdArg, DateTime, EACH_VALUE, feed, IdArg, OptionalArg } from '@rollbook/api';
import { PageArgs, SafeInt, type Maybe } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { FindLobbies, LobbyConnection, LobbyStatusEnum, type LobbyStatus } from '@rollbook/lobbies';
import { BanAccount } from './ban-account';
import { Admin, ProjectionModel, StoredEventModel } from './models';
import { DEFAULT_EVENTS, MAX_EVENTS, ReadLog } from './read-log';
import { RebuildProjection } from './rebuild-projection';

const HEAD_EVERY_MS = 500;

@Resolver(() => Admin)
export class AdminResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly store: EventStore,
    private readonly profiles: Profiles,
  ) {}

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

  @ResolveField(() => [StoredEventModel], { description: "A live match's events come as a spectator sees them." })
  @Access('admin')
  events(
    @OptionalArg('stream', String) stream: Maybe<string>,
    @OptionalArg('after', SafeInt, 'A position.') after: Maybe<number>,
    @OptionalArg('first', Int, `${DEFAULT_EVENTS} by default, and at most ${MAX_EVENTS}.`) first: Maybe<number>,
  ) {
    return this.queries.execute(new ReadLog({ stream, after, first }));
  }

  @ResolveField(() => [ProjectionModel], { description: 'Every read model.' })
  @Access('admin')
  projections() {
    return this.store.projections.statuses();
  }

  @ResolveField(() => LobbyConnection, { description: 'All lobbies, newest first.' })
  @Access('admin')
  lobbies(
    @OptionalArg('game', ID) game: Maybe<string>,
    @OptionalArg('status', LobbyStatusEnum) status: Maybe<LobbyStatus>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindLobbies({ game, statuses: status && [status] }, page));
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

  @Mutation(() => Profile, { description: 'Admins only. Refuses the account everything, on every node, at once.' })
  @Access('admin')
  async banAccount(
    @Context() request: ApiRequest,
    @IdArg('accountId') account: string,
    @Args('reason') reason: string,
    @OptionalArg('until', DateTime, 'For good by default.') until: Maybe<Date>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const ban = { account, reason, until: until?.getTime() ?? null };
    await this.commands.execute(new BanAccount(request.sender(commandId), ban));
    return this.profiles.get(account);
  }

  @Mutation(() => ProjectionModel, {
    description: 'Admins only. Answers at once; Projection.rebuilding shows the progress.',
  })
  @Access('admin')
  rebuildProjection(@Context() request: ApiRequest, @Args('name') name: string) {
    return this.commands.execute(new RebuildProjection(request.sender(), name));
  }
}
