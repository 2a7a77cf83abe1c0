import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { FindReports, ReportConnection, ReportModel, ReportStatusEnum, type ReportStatus } from '@rollbook/chat';
import { Admin, ReasonedArgs, RoutineArgs } from '../models';
import { CloseReport } from './close-report';
import { RemoveMessage } from './remove-message';

@Resolver(() => Admin)
export class ModerationResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField(() => ReportConnection, { description: 'Reports of messages and matches, newest first.' })
  @Access('admin')
  reports(
    @OptionalArg('status', ReportStatusEnum) status: Maybe<ReportStatus>,
    @OptionalArg('accused', ID, 'Only the reports against this account.') accused: Maybe<string>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindReports({ status, accused }, page));
  }

  @Mutation(() => ReportModel, {
    description: 'Admins only. Agrees with a report, and removes its message, if it is of one. It punishes nobody.',
  })
  @Access('admin')
  upholdReport(@Context() request: ApiRequest, @IdArg('reportId') id: string, @Args() args: RoutineArgs) {
    return this.commands.execute(new CloseReport(request.sender(args.commandId), id, 'UPHELD', args.reason));
  }

  @Mutation(() => ReportModel, { description: 'Admins only. Closes a report that shows nothing wrong.' })
  @Access('admin')
  dismissReport(@Context() request: ApiRequest, @IdArg('reportId') id: string, @Args() args: RoutineArgs) {
    return this.commands.execute(new CloseReport(request.sender(args.commandId), id, 'DISMISSED', args.reason));
  }

  @Mutation(() => Boolean, {
    description: 'Admins only. Takes a message out of its chat for good, for all who read it.',
  })
  @Access('admin')
  async removeMessage(@Context() request: ApiRequest, @IdArg('messageId') id: string, @Args() args: ReasonedArgs) {
    await this.commands.execute(new RemoveMessage(request.sender(args.commandId), id, args.reason));
    return true;
  }
}
