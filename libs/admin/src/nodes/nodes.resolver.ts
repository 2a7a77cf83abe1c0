import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Float, ID, Int, ObjectType, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, DateTime, NodeStats, OptionalArg, SAMPLE_MS, within, type Maybe } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';
import { Admin } from '../models';

const DEFAULT_SECONDS = 300;
const MAX_SECONDS = 3600;
const SILENT_AFTER_MS = 3 * SAMPLE_MS;

@ObjectType('NodeSample', { description: 'The commands that a node finished in 5 seconds.' })
@Access('admin')
class SampleModel {
  @Field(() => DateTime, { description: 'When those seconds ended.' })
  at!: number;

  @Field(() => Int, { description: 'All of them.' })
  commands!: number;

  @Field(() => Int, { description: "Those refused for the caller's own doing." })
  refusals!: number;

  @Field(() => Int, { description: 'Those that the service failed.' })
  failures!: number;

  @Field(() => Float, { nullable: true, description: 'Their median latency, in milliseconds.' })
  p50!: number | null;

  @Field(() => Float, { nullable: true, description: 'Their 99th percentile, in milliseconds.' })
  p99!: number | null;
}

@ObjectType('ServerNode', { description: 'One process of the service.' })
@Access('admin')
class NodeModel {
  @Field(() => ID, { description: 'New with each start.' })
  id!: string;

  @Field(() => String, { description: '"api", "worker" or "both".' })
  role!: string;

  @Field(() => String, { description: 'The name of its machine.' })
  host!: string;

  @Field(() => DateTime, { description: 'When it started.' })
  startedAt!: number;

  @Field(() => DateTime, { description: 'When it was last heard from.' })
  reportedAt!: number;

  @Field(() => Boolean, { description: 'False once it has missed three reports.' })
  live!: boolean;

  @Field(() => Int, { description: 'How many WebSockets it then held.' })
  sockets!: number;

  @Field(() => [SampleModel], { description: 'Oldest first.' })
  samples!: readonly SampleModel[];
}

class FindNodes extends Query<NodeModel[]> {
  constructor(readonly seconds: number) {
    super();
  }
}

@QueryHandler(FindNodes)
export class FindNodesHandler implements IQueryHandler<FindNodes> {
  constructor(
    private readonly stats: NodeStats,
    private readonly clock: Clock,
  ) {}

  async execute({ seconds }: FindNodes): Promise<NodeModel[]> {
    const reports = await this.stats.recent(within(seconds, 'seconds', 1, MAX_SECONDS));
    return reports.map((report) => ({ ...report, live: this.clock.now() - report.reportedAt < SILENT_AFTER_MS }));
  }
}

@Resolver(() => Admin)
export class NodesResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [NodeModel], { description: 'The nodes that have reported lately, oldest first.' })
  @Access('admin')
  nodes(
    @OptionalArg('seconds', Int, `How far back: ${DEFAULT_SECONDS} by default, and at most ${MAX_SECONDS}.`)
    seconds: Maybe<number>,
  ) {
    return this.queries.execute(new FindNodes(seconds ?? DEFAULT_SECONDS));
  }
}
