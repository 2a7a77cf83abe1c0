import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Field, ID, Int, Mutation, ObjectType, ResolveField, Resolver } from '@nestjs/graphql';
import {
  Access,
  ApiRequest,
  connectionOf,
  DateTime,
  enumOf,
  IdArg,
  OptionalArg,
  PageArgs,
  type Maybe,
} from '@rollbook/api';
import { TIMER_STATES, TimerAdmin, type TimerState } from '@rollbook/timers';
import { Admin, ReasonArgs } from '../models';
import { FindTimers } from './find-timers';
import { RetryTimer } from './retry-timer';

const TimerStateEnum = enumOf(
  'TimerState',
  TIMER_STATES,
  'A timer is DUE until it is 5 seconds late, and then OVERDUE. It is FAILED once its command has thrown.',
);

@ObjectType('Timer', { description: 'Something that falls due.' })
@Access('admin')
class TimerModel {
  @Field(() => String, { description: 'Such as "turn" or "bot".' })
  kind!: string;

  @Field(() => ID, { description: 'The id of the match, lobby or other thing that it is for.' })
  subject!: string;

  @Field(() => DateTime, { description: 'When it should run.' })
  dueAt!: number;

  @Field(() => TimerStateEnum, { description: 'How it is faring.' })
  state!: TimerState;

  @Field(() => Int, { description: 'How often it has failed.' })
  attempts!: number;

  @Field(() => String, { nullable: true, description: 'Its last failure.' })
  error!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When a failed one is tried again.' })
  retryAt!: number | null;
}

@ObjectType({ description: 'How many timers are in each state.' })
@Access('admin')
class TimerCounts {
  @Field(() => Int, { description: 'Waiting for their time.' })
  due!: number;

  @Field(() => Int, { description: 'More than 5 seconds late.' })
  overdue!: number;

  @Field(() => Int, { description: 'Whose commands have thrown.' })
  failed!: number;
}

const TimerConnection = connectionOf(TimerModel, 'Timer');

@Resolver(() => Admin)
export class TimersResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly timerAdmin: TimerAdmin,
  ) {}

  @ResolveField(() => TimerConnection, { description: 'Soonest first.' })
  @Access('admin')
  timers(@OptionalArg('state', TimerStateEnum) state: Maybe<TimerState>, @Args() page: PageArgs) {
    return this.queries.execute(new FindTimers(state, page));
  }

  @ResolveField(() => TimerCounts, { description: 'How many timers are in each state.' })
  @Access('admin')
  async timerCounts(): Promise<TimerCounts> {
    const { DUE, OVERDUE, FAILED } = await this.timerAdmin.counts();
    return { due: DUE, overdue: OVERDUE, failed: FAILED };
  }

  @Mutation(() => Boolean, { description: 'Admins only. A worker runs the failed timer within a second.' })
  @Access('admin')
  async retryTimer(
    @Context() request: ApiRequest,
    @Args('kind') kind: string,
    @IdArg('subject') subject: string,
    @Args() { reason }: ReasonArgs,
  ) {
    await this.commands.execute(new RetryTimer(request.sender(), { kind, subject }, reason));
    return true;
  }
}
