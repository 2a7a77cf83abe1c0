import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { mapPage, namesNothing, readPage, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { outboxTable, type MessageRow, type MessageState } from '@rollbook/outbox';
import { sql } from 'kysely';
import { z } from 'zod';
import type { WebhookDelivery, WebhookModel } from './models';
import { RECEIVER_PREFIX, receiverOf, webhookTable } from './webhook';

export class FindWebhooks extends Query<WebhookModel[]> {}

@QueryHandler(FindWebhooks)
export class FindWebhooksHandler implements IQueryHandler<FindWebhooks> {
  constructor(private readonly store: EventStore) {}

  execute(): Promise<WebhookModel[]> {
    const pending = sql<number>`(
      select count(*) from outbox where receiver = ${RECEIVER_PREFIX} || webhooks.id and due_at is not null)`;
    return webhookTable(this.store.sql)
      .selectFrom('webhooks')
      .select(['id', 'url', 'events', 'created_at as createdAt', pending.as('pending')])
      .orderBy('since')
      .execute();
  }
}

export class FindDeliveries extends Query<Page<WebhookDelivery>> {
  constructor(
    readonly filter: { webhook: string; state: Maybe<MessageState> },
    readonly page: PageArgs,
  ) {
    super();
  }
}

const BY_ID = { schema: z.string().regex(/^\w+$/), of: ({ id }: MessageRow) => id };
const bodySchema = z.looseObject({ type: z.string() });

@QueryHandler(FindDeliveries)
export class FindDeliveriesHandler implements IQueryHandler<FindDeliveries> {
  constructor(private readonly store: EventStore) {}

  async execute({ filter: { webhook, state }, page }: FindDeliveries): Promise<Page<WebhookDelivery>> {
    const rows = await readPage<string, MessageRow>(page, BY_ID, async (limit, before) => {
      if (namesNothing(webhook)) return [];
      let query = outboxTable(this.store.sql).selectFrom('outbox').where('receiver', '=', receiverOf(webhook));
      if (state != null) query = query.where('state', '=', state);
      if (before !== null) query = query.where('id', '<', before);
      return query.selectAll().orderBy('id', 'desc').limit(limit).execute();
    });
    return mapPage(rows, ({ id, data, state, attempts, answer, created_at, attempted_at, due_at }) => {
      const body = bodySchema.parse(JSON.parse(z.string().parse(data)));
      const times = { createdAt: created_at, attemptedAt: attempted_at, dueAt: due_at };
      return { id, event: body.type, body, state, attempts, answer, ...times };
    });
  }
}
