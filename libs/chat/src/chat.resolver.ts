import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Int, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Profile, Profiles, Texts } from '@rollbook/accounts';
import { Access, ApiRequest, CommandIdArg, DateTime, feed, IdArg, OptionalArg, PageArgs } from '@rollbook/api';
import { within, type Maybe } from '@rollbook/api';
import type { Message } from './conversation';
import { Conversations } from './conversations';
import { ChatMessage, ChatMessageConnection } from './message.model';
import { Mutes } from './mutes';
import { ReadChat } from './read-chat';
import { Removals } from './removals';
import { MAX_MESSAGE_LENGTH, SendMessage } from './send-message';

@Resolver(() => ChatMessage)
export class ChatResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly conversations: Conversations,
    private readonly profiles: Profiles,
    private readonly removals: Removals,
    private readonly texts: Texts,
  ) {}

  @Query(() => ChatMessageConnection, {
    description: "The messages of a lobby and its matches, newest first. A private lobby's are FORBIDDEN to outsiders.",
  })
  @Access('anyone')
  chat(@Context() { caller }: ApiRequest, @IdArg('lobbyId') lobbyId: string, @Args() page: PageArgs) {
    return this.queries.execute(new ReadChat(caller, lobbyId, page));
  }

  @Mutation(() => ChatMessage, { description: 'A seated player writes to all, or to one other player.' })
  @Access('player')
  async sendMessage(
    @Context() request: ApiRequest,
    @IdArg('lobbyId') lobby: string,
    @Args('text', { description: `At most ${MAX_MESSAGE_LENGTH} characters.` }) text: string,
    @OptionalArg('to', ID, 'The account that alone may read it.') to: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const command = new SendMessage(request.sender(commandId), { lobby, text, recipient: to ?? null });
    return new ChatMessage(await this.commands.execute(command));
  }

  @Subscription(() => ChatMessage, {
    resolve: (message: Message) => new ChatMessage(message),
    description: 'Every message for the caller after the number `after` (default: the newest), once and in order.',
  })
  @Access('anyone')
  async messageSent(
    @Context() { caller }: ApiRequest,
    @IdArg('lobbyId') lobbyId: string,
    @OptionalArg('after', Int) after: Maybe<number>,
  ) {
    await this.conversations.admit(lobbyId, caller);
    const newest = (await this.conversations.load(lobbyId))?.version ?? 0;
    const cursor = within(after ?? newest, 'after', 0, newest);
    return feed((signal) => this.conversations.listen(lobbyId, caller, cursor, signal));
  }

  @Subscription(() => ChatMessage, {
    resolve: (message: Message) => new ChatMessage(message),
    description: 'Every message for the caller that an admin has removed: those so far, and then each as it goes.',
  })
  @Access('anyone')
  async messageRemoved(@Context() { caller }: ApiRequest, @IdArg('lobbyId') lobbyId: string) {
    await this.conversations.admit(lobbyId, caller);
    return feed((signal) => this.conversations.listenForRemovals(lobbyId, caller, signal));
  }

  @ResolveField(() => Boolean, { description: 'Whether an admin has removed it.' })
  @Access('anyone')
  removed(@Parent() { message }: ChatMessage) {
    return this.removals.has(message);
  }

  @ResolveField(() => String, {
    nullable: true,
    description: 'Plain text, never markup. Null once it has been removed or erased.',
  })
  @Access('anyone')
  async text(@Parent() { message }: ChatMessage) {
    return (await this.removals.has(message)) ? null : this.texts.read(message.text);
  }

  @ResolveField(() => Profile, { description: 'Who wrote it.' })
  @Access('anyone')
  from(@Parent() { message }: ChatMessage) {
    return this.profiles.get(message.author);
  }

  @ResolveField(() => Profile, { nullable: true, description: 'Whom a private message is for; null for one to all.' })
  @Access('anyone')
  to(@Parent() { message }: ChatMessage) {
    return this.profiles.find(message.recipient);
  }
}

@Resolver(() => Profile)
export class AccountMuteResolver {
  constructor(private readonly mutes: Mutes) {}

  @ResolveField(() => DateTime, {
    nullable: true,
    description: 'For the owner and admins: when its mute ends, while one is in force.',
  })
  @Access('owner')
  mutedUntil(@Parent() { id }: Profile) {
    return this.mutes.until(id);
  }
}
