import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Admin, ReasonArgs, RoutineArgs } from '@rollbook/admin';
import { Access, ApiRequest, connectionOf, IdArg, OptionalArg, PageArgs, type Maybe } from '@rollbook/api';
import type { MessageState } from '@rollbook/outbox';
import { FindDeliveries, FindWebhooks } from './find-webhooks';
import { CreateWebhook, RemoveWebhook, RepeatDelivery } from './manage-webhooks';
import { DeliveryStateEnum, NewWebhook, WebhookDelivery, WebhookModel } from './models';
import { WEBHOOK_EVENTS } from './webhook';

const DeliveryConnection = connectionOf(WebhookDelivery, 'WebhookDelivery');

@Resolver(() => Admin)
export class WebhooksResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField(() => [WebhookModel], { description: 'Oldest first.' })
  @Access('admin')
  webhooks() {
    return this.queries.execute(new FindWebhooks());
  }

  @ResolveField(() => DeliveryConnection, { description: "A webhook's deliveries of the last week, newest first." })
  @Access('admin')
  webhookDeliveries(
    @IdArg('webhookId') webhook: string,
    @OptionalArg('state', DeliveryStateEnum) state: Maybe<MessageState>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindDeliveries({ webhook, state }, page));
  }

  @Mutation(() => NewWebhook, { description: 'Admins only. The secret is shown once.' })
  @Access('admin')
  createWebhook(
    @Context() request: ApiRequest,
    @Args('url') url: string,
    @Args('events', { type: () => [String], description: `Any of ${WEBHOOK_EVENTS.join(', ')}.` }) events: string[],
    @Args() { reason }: ReasonArgs,
  ) {
    return this.commands.execute(new CreateWebhook(request.sender(), { url, events }, reason));
  }

  @Mutation(() => Boolean, { description: 'Admins only. Its pending deliveries are not made.' })
  @Access('admin')
  async removeWebhook(
    @Context() request: ApiRequest,
    @IdArg('webhookId') id: string,
    @Args() { reason, commandId }: RoutineArgs,
  ) {
    await this.commands.execute(new RemoveWebhook(request.sender(commandId), id, reason));
    return true;
  }

  @Mutation(() => Boolean, { description: 'Admins only. Sends a delivery again at once, with the same webhook-id.' })
  @Access('admin')
  async repeatWebhookDelivery(
    @Context() request: ApiRequest,
    @IdArg('deliveryId') id: string,
    @Args() { reason }: ReasonArgs,
  ) {
    await this.commands.execute(new RepeatDelivery(request.sender(), id, reason));
    return true;
  }
}
