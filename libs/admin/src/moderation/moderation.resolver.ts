import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, ID, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import { FindReports, ReportConnection, ReportModel, ReportStatusEnum, type ReportStatus } from '@rollbook/chat';
import { Admin, RoutineArgs } from '../models';
import { CloseReport } from './close-report';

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

  @Mutation(() => ReportModel, { description: 'Admins only. Agrees with a report. It does not punish anyone.' })
  @Access('admin')
  upholdReport(@Context() request: ApiRequest, @IdArg('reportId') id: string, @Args() args: RoutineArgs) {
    return this.commands.execute(new CloseReport(request.sender(args.commandId), id, 'UPHELD', args.reason));
  }

  @Mutation(() => ReportModel, { description: 'Admins only. Closes a report that shows nothing wrong.' })
  @Access('admin')
  dismissReport(@Context() request: ApiRequest, @IdArg('reportId') id: string, @Args() args: RoutineArgs) {
    return this.commands.execute(new CloseReport(request.sender(args.commandId), id, 'DISMISSED', args.reason));
  }
}
