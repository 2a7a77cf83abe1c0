import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Audit } from '@rollbook/admin';
import { badInput, found, namesNothing, refused, typedText, type Maybe, type Player } from '@rollbook/api';
import { EventStore, newId, Streams } from '@rollbook/event-store';
import { Outbox, outboxTable } from '@rollbook/outbox';
import { AddressGuard } from './address-guard';
import { newSecret } from './post';
import { MAX_WEBHOOKS, receiverOf, REGISTRY, registryKind, WEBHOOK_EVENTS } from './webhook';
import { webhookTable, type RegistryEvent, type Webhook, type WebhookEvent } from './webhook';

const LOOK_UP_WITHIN_MS = 5000;
const MAX_URL_LENGTH = 2000;

const subjectOf = (id: string) => `webhook-${id}`;

@Injectable()
export class Registry extends Streams<{ ids: string[] }, RegistryEvent> {
  constructor(store: EventStore) {
    super(store, registryKind);
  }
}

export class CreateWebhook extends Command<{ id: string; secret: string }> {
  constructor(
    readonly admin: Player,
    readonly form: { url: string; events: readonly string[] },
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(CreateWebhook)
export class CreateWebhookHandler implements ICommandHandler<CreateWebhook> {
  constructor(
    private readonly store: EventStore,
    private readonly audit: Audit,
    private readonly registry: Registry,
    private readonly guard: AddressGuard,
  ) {}

  async execute({ admin, form, reason }: CreateWebhook) {
    const [url, events] = [urlOf(form.url), eventsOf(form.events)];
    await this.guard.addressesOf(url, AbortSignal.timeout(LOOK_UP_WITHIN_MS));
    const [id, secret] = [newId(), newSecret()];
    const action = { action: 'CreateWebhook', subject: subjectOf(id), reason, details: { events } };
    await this.audit.perform(admin, action, async (unit) => {
      const registry = await unit.open(this.registry, REGISTRY);
      if ((registry.state?.ids.length ?? 0) >= MAX_WEBHOOKS) {
        throw refused('TOO_MANY_WEBHOOKS', `There can be ${MAX_WEBHOOKS} webhooks. Remove one first.`);
      }
      registry.add({ type: 'WebhookCreated', id });
      const since = await this.store.log.head();
      const insert: Webhook = { id, url: url.href, secret, events, created_at: unit.now, since };
      unit.changeRows({ table: 'webhooks', insert });
    });
    return { id, secret };
  }
}

function urlOf(typed: string): URL {
  const text = typedText(typed, { what: 'A URL', max: MAX_URL_LENGTH });
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw badInput('A webhook needs a URL such as https://example.com/hooks.');
  }
  const url = new URL(text);
  if (url.username || url.password) throw badInput('A URL cannot hold a user or a password. Check the signature.');
  return url;
}

function eventsOf(names: readonly string[]): WebhookEvent[] {
  const events = WEBHOOK_EVENTS.filter((event) => names.includes(event));
  if (events.length > 0 && events.length === new Set(names).size) return events;
  throw badInput(`Choose one or more of these events: ${WEBHOOK_EVENTS.join(', ')}.`);
}

export class RemoveWebhook extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly id: string,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(RemoveWebhook)
export class RemoveWebhookHandler implements ICommandHandler<RemoveWebhook> {
  constructor(
    private readonly audit: Audit,
    private readonly registry: Registry,
    private readonly outbox: Outbox,
  ) {}

  async execute({ admin, id, reason }: RemoveWebhook): Promise<void> {
    await this.audit.perform(admin, { action: 'RemoveWebhook', subject: subjectOf(id), reason }, async (unit) => {
      const registry = await unit.open(this.registry, REGISTRY);
      const known = registry.state?.ids.find((other) => other === id);
      registry.add({ type: 'WebhookRemoved', id: found(known, 'webhook') });
      unit.changeRows({ table: 'webhooks', delete: id });
    });
    await this.outbox.withdrawAllFor(receiverOf(id));
  }
}

export class RepeatDelivery extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly id: string,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(RepeatDelivery)
export class RepeatDeliveryHandler implements ICommandHandler<RepeatDelivery> {
  constructor(
    private readonly store: EventStore,
    private readonly audit: Audit,
    private readonly outbox: Outbox,
  ) {}

  async execute({ admin, id, reason }: RepeatDelivery): Promise<void> {
    const subject = subjectOf(found(await this.#webhookOf(id), 'delivery'));
    await this.audit.perform(admin, { action: 'RepeatDelivery', subject, reason, details: { delivery: id } });
    await this.outbox.repeat(id);
  }

  /** None for a mail, or for the delivery of a webhook that has been removed. */
  async #webhookOf(id: string): Promise<string | undefined> {
    if (namesNothing(id)) return undefined;
    const { sql } = this.store;
    const message = await outboxTable(sql)
      .selectFrom('outbox')
      .select('receiver')
      .where('id', '=', id)
      .executeTakeFirst();
    const webhooks = await webhookTable(sql).selectFrom('webhooks').select('id').execute();
    return webhooks.find((webhook) => receiverOf(webhook.id) === message?.receiver)?.id;
  }
}
