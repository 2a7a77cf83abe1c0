import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, enumOf, Json } from '@rollbook/api';
import { MESSAGE_STATES, type MessageState } from '@rollbook/outbox';

@ObjectType('Webhook', { description: 'An address that is told of events.' })
@Access('admin')
export class WebhookModel {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Where its messages are posted.' })
  url!: string;

  @Field(() => [String], { description: 'Such as "match.ended".' })
  events!: string[];

  @Field(() => DateTime, { description: 'When it was made. It hears of nothing earlier.' })
  createdAt!: number;

  @Field(() => Int, { description: 'How many of its deliveries are still to be made.' })
  pending!: number;
}

@ObjectType({ description: 'A webhook that has just been made.' })
@Access('admin')
export class NewWebhook {
  @Field(() => ID, { description: "The webhook's id." })
  id!: string;

  @Field(() => String, { description: 'Begins with whsec_. It signs the messages, and is never shown again.' })
  secret!: string;
}

export const DeliveryStateEnum = enumOf(
  'DeliveryState',
  MESSAGE_STATES,
  'A delivery is PENDING until it is SENT, has FAILED for three days, or is WITHDRAWN with its webhook.',
);

@ObjectType({ description: 'One message for one webhook, over all its attempts.' })
@Access('admin')
export class WebhookDelivery {
  @Field(() => ID, { description: 'Its webhook-id header, which is the same in each attempt.' })
  id!: string;

  @Field(() => String, { description: 'Such as "match.ended".' })
  event!: string;

  @Field(() => Json, { description: 'What is posted.' })
  body!: unknown;

  @Field(() => DeliveryStateEnum, { description: 'How it is faring.' })
  state!: MessageState;

  @Field(() => DateTime, { description: 'When it was queued.' })
  createdAt!: number;

  @Field(() => Int, { description: 'How often it has been tried.' })
  attempts!: number;

  @Field(() => DateTime, { nullable: true, description: 'When it was last tried.' })
  attemptedAt!: number | null;

  @Field(() => String, { nullable: true, description: 'What came of that, such as "HTTP 200".' })
  answer!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When a pending one is tried next.' })
  dueAt!: number | null;
}
