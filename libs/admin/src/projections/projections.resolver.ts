import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Field, Float, Mutation, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, SafeInt } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Admin, ReasonArgs } from '../models';
import { ActOnProjection } from './act-on-projection';

@ObjectType('Projection', { description: 'What keeps one read model up with the log.' })
@Access('admin')
class ProjectionModel {
  @Field(() => String, { description: 'Such as "lobbies".' })
  name!: string;

  @Field(() => SafeInt, { description: 'The last position that it has passed.' })
  position!: number;

  @Field(() => Boolean, { description: 'Whether an admin has paused it.' })
  paused!: boolean;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1 during a rebuild, else null.' })
  rebuilding!: number | null;

  @Field(() => String, { nullable: true, description: 'Why it has halted.' })
  error!: string | null;

  @Field(() => SafeInt, { nullable: true, description: 'The position of the event on which it has halted.' })
  errorPosition!: number | null;
}

@Resolver(() => Admin)
export class ProjectionsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly store: EventStore,
  ) {}

  @ResolveField(() => [ProjectionModel], { description: 'Every read model.' })
  @Access('admin')
  projections() {
    return this.store.projections.statuses();
  }

  @Mutation(() => ProjectionModel, {
    description: 'Admins only. Answers at once; Projection.rebuilding shows the progress.',
  })
  @Access('admin')
  rebuildProjection(@Context() request: ApiRequest, @Args('name') name: string, @Args() { reason }: ReasonArgs) {
    return this.commands.execute(new ActOnProjection(request.sender(), name, 'RebuildProjection', reason));
  }

  @Mutation(() => ProjectionModel, { description: 'Admins only. Its queries are UNAVAILABLE once it falls behind.' })
  @Access('admin')
  pauseProjection(@Context() request: ApiRequest, @Args('name') name: string, @Args() { reason }: ReasonArgs) {
    return this.commands.execute(new ActOnProjection(request.sender(), name, 'PauseProjection', reason));
  }

  @Mutation(() => ProjectionModel, { description: 'Admins only. A halted one tries its event again.' })
  @Access('admin')
  resumeProjection(@Context() request: ApiRequest, @Args('name') name: string, @Args() { reason }: ReasonArgs) {
    return this.commands.execute(new ActOnProjection(request.sender(), name, 'ResumeProjection', reason));
  }
}

@Resolver(() => ProjectionModel)
export class ProjectionLagResolver {
  constructor(private readonly store: EventStore) {}

  @ResolveField(() => SafeInt, { description: 'How many events of the log it has yet to pass.' })
  @Access('admin')
  lag(@Parent() { position }: ProjectionModel) {
    return Math.max(0, this.store.tail.position - position);
  }
}
