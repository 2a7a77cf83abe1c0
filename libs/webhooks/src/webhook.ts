import { streamKind, type Migrations, type Sql } from '@rollbook/event-store';
import { z } from 'zod';

export const WEBHOOK_EVENTS = ['match.started', 'match.ended', 'turn.began', 'tournament.ended'] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const MAX_WEBHOOKS = 20;

/** An ordinary row, since neither its secret nor its URL, which may hold one, belongs in the log. */
export interface Webhook {
  id: string;
  url: string;
  secret: string;
  events: WebhookEvent[];
  created_at: number;
  /** It hears of the events after this position. */
  since: number;
}

export const webhookTable = (db: Sql) => db.withTables<{ webhooks: Webhook }>();

export const webhookMigrations: Migrations = {
  'webhooks/0001': `
    create table webhooks (
      id text collate "C" primary key,
      url text not null,
      secret text not null,
      events text[] not null,
      created_at bigint not null,
      since bigint not null
    );
  `,
};

export const RECEIVER_PREFIX = 'webhook/';
/** Its name in the outbox. */
export const receiverOf = (id: string) => RECEIVER_PREFIX + id;

const registryEventSchema = z.object({ type: z.enum(['WebhookCreated', 'WebhookRemoved']), id: z.string() });
export type RegistryEvent = z.infer<typeof registryEventSchema>;

/** One stream for all webhooks, which keeps their number exact and tells every node of a change. */
export const REGISTRY = 'all';
export const registryKind = streamKind<{ ids: string[] }, RegistryEvent>(
  'webhooks',
  registryEventSchema,
  (before, { type, id }) => {
    const others = before?.ids.filter((other) => other !== id) ?? [];
    return { ids: type === 'WebhookCreated' ? [...others, id] : others };
  },
);
