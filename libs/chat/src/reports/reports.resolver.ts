import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Int, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Profile, Profiles, Texts } from '@rollbook/accounts';
import { Access, ApiRequest, CommandIdArg, IdArg, OptionalArg, type Maybe } from '@rollbook/api';
import { FindMatches, SeenMatch } from '@rollbook/matches';
import { Conversations } from '../conversations';
import { ChatMessage } from '../message.model';
import { ReportMatch, ReportMessage } from './file-report';
import { ReportModel } from './report.model';
import { MAX_REASON_LENGTH } from './reports';

const REASON = `What is wrong, in at most ${MAX_REASON_LENGTH} characters.`;

@Resolver(() => ReportModel)
export class ReportsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly conversations: Conversations,
    private readonly profiles: Profiles,
    private readonly texts: Texts,
  ) {}

  @Mutation(() => ReportModel, { description: 'Shows a message to the admins. A second report gives the first.' })
  @Access('player')
  reportMessage(
    @Context() request: ApiRequest,
    @IdArg('messageId') messageId: string,
    @OptionalArg('reason', String, REASON) reason: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return this.commands.execute(new ReportMessage(request.sender(commandId), request.player, { messageId, reason }));
  }

  @Mutation(() => ReportModel, { description: 'Asks the admins to look at one moment of a match.' })
  @Access('player')
  reportMatch(
    @Context() request: ApiRequest,
    @IdArg('matchId') matchId: string,
    @Args('version', { type: () => Int }) version: number,
    @Args('reason', { description: REASON }) reason: string,
    @OptionalArg('accountId', ID, 'The player whom it is about, if any.') accused: Maybe<string>,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    const form = { matchId, version, accused, reason };
    return this.commands.execute(new ReportMatch(request.sender(commandId), request.player, form));
  }

  @ResolveField(() => Profile, { description: 'Who made it.' })
  @Access('player')
  reporter(@Parent() { state }: ReportModel) {
    return this.profiles.get(state.reporter);
  }

  @ResolveField(() => Profile, { nullable: true, description: 'Whom it is about.' })
  @Access('player')
  accused(@Parent() { state }: ReportModel) {
    return this.profiles.find(state.accused);
  }

  @ResolveField(() => String, { nullable: true, description: "In the reporter's words." })
  @Access('player')
  reason(@Parent() { state }: ReportModel) {
    return state.reason === null ? null : this.texts.read(state.reason);
  }

  @ResolveField(() => ChatMessage, { nullable: true, description: 'For a report of a message: which one.' })
  @Access('player')
  async message(@Parent() { state: { subject } }: ReportModel) {
    const message = subject.kind === 'MESSAGE' && (await this.conversations.message(subject.lobby, subject.number));
    return message ? new ChatMessage(message) : null;
  }

  @ResolveField(() => String, {
    nullable: true,
    description: 'Admins only. What the reported message said, also once it is removed. Null once it is erased.',
  })
  @Access('admin')
  async messageText(@Parent() report: ReportModel) {
    const reported = await this.message(report);
    return reported && this.texts.read(reported.message.text);
  }

  @ResolveField(() => SeenMatch, {
    nullable: true,
    description: "For a report of a match: which one. Null for another player's try at today's daily challenge.",
  })
  @Access('player')
  async match(@Context() request: ApiRequest, @Parent() { matchId: id }: ReportModel) {
    return id === null ? null : ((await this.queries.execute(new FindMatches(request, { id }, {}))).nodes[0] ?? null);
  }
}
