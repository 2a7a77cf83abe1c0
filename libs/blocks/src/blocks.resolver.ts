import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, ProfileConnection, Profiles } from '@rollbook/accounts';
import { Access, ApiRequest, CommandIdArg, IdArg, mapPage, PageArgs, readPage, type Maybe } from '@rollbook/api';
import { z } from 'zod';
import { Blocks } from './blocks';
import { SetBlock } from './set-block';
import type { Block } from './tables';

const BY_TIME = { schema: z.tuple([z.int(), z.string()]), of: ({ at, id }: Block): [number, string] => [at, id] };

@Resolver(() => Profile)
export class BlocksResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly blocks: Blocks,
    private readonly profiles: Profiles,
  ) {}

  @Mutation(() => Profile, {
    description: 'That player can no longer invite the caller, whisper to it, or meet it in a quick match.',
  })
  @Access('player')
  blockPlayer(@Context() request: ApiRequest, @IdArg('accountId') other: string, @CommandIdArg() id: Maybe<string>) {
    return this.#set(new SetBlock(request.sender(id), other, true));
  }

  @Mutation(() => Profile, { description: "Lifts the caller's block of a player." })
  @Access('player')
  unblockPlayer(@Context() request: ApiRequest, @IdArg('accountId') other: string, @CommandIdArg() id: Maybe<string>) {
    return this.#set(new SetBlock(request.sender(id), other, false));
  }

  @ResolveField(() => Boolean, { description: 'Whether the caller blocks this account.' })
  @Access('anyone')
  blocked(@Context() { caller }: ApiRequest, @Parent() { id }: Profile) {
    return caller !== null && this.blocks.has(caller.id, id);
  }

  @ResolveField(() => ProfileConnection, {
    nullable: true,
    description: 'For the owner and admins: the players whom it blocks, the latest first.',
  })
  @Access('owner')
  async blockedPlayers(@Parent() { id }: Profile, @Args() page: PageArgs) {
    const rows = await readPage(page, BY_TIME, (limit, before) => this.blocks.of(id, limit, before));
    return mapPage(rows, ({ blocked }) => this.profiles.get(blocked));
  }

  async #set(command: SetBlock) {
    await this.commands.execute(command);
    return this.profiles.get(command.other);
  }
}
