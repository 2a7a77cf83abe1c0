import { hash } from 'node:crypto';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { EventStore, Loop, streamName, type Effect, type Follower, type StoredEvent } from '@rollbook/event-store';
import { Outbox, type MessageRow, type Outcome } from '@rollbook/outbox';
import { z } from 'zod';
import { AddressGuard } from './address-guard';
import { Payloads, TOLD_AS } from './payloads';
import { post } from './post';
import { RECEIVER_PREFIX, receiverOf, REGISTRY, registryKind, webhookTable, type Webhook } from './webhook';

const REFRESH_EVERY_MS = 600_000;

/** Turns new events into webhooks' messages, and sends those. While there is no webhook it does not follow the log. */
@Injectable()
export class Deliveries implements OnModuleInit, OnModuleDestroy {
  readonly #follower: Follower = {
    name: 'webhooks',
    types: Object.keys(TOLD_AS),
    restMs: 200,
    react: (events) => this.#react(events),
  };
  readonly #payloads: Payloads;
  #stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly outbox: Outbox,
    private readonly guard: AddressGuard,
  ) {
    this.#payloads = new Payloads(store);
  }

  async onModuleInit(): Promise<void> {
    const { followers, logger, tail } = this.store;
    // Also with no webhook, so that the checkpoint is there before the first is made.
    await followers.add(this.#follower);
    const work = () => this.#refresh();
    const refresher = new Loop({ name: 'Reading the webhooks', everyMs: REFRESH_EVERY_MS, logger, work });
    const stopListening = tail.on(streamName(registryKind.category, REGISTRY), () => refresher.wake());
    this.#stop = () => {
      stopListening();
      return refresher.stop();
    };
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stop?.();
  }

  #webhooks(): Promise<Webhook[]> {
    return webhookTable(this.store.sql).selectFrom('webhooks').selectAll().execute();
  }

  async #refresh(): Promise<void> {
    const { followers } = this.store;
    const webhooks = await this.#webhooks();
    this.outbox.setReceivers(
      RECEIVER_PREFIX,
      webhooks.map((webhook) => ({
        name: receiverOf(webhook.id),
        send: (message, signal) => this.#send(webhook, message, signal),
      })),
    );
    if (webhooks.length === 0) await followers.remove(this.#follower);
    else await followers.add(this.#follower, { skipTo: Math.min(...webhooks.map(({ since }) => since)) });
  }

  async #react(events: readonly StoredEvent[]): Promise<Effect | undefined> {
    // Read afresh, since these events may follow a webhook of which this node has not yet heard.
    const webhooks = await this.#webhooks();
    const bodies = await this.#payloads.of(events.filter((event) => webhooks.some((hook) => wants(hook, event))));
    if (bodies.size === 0) return undefined;
    return async (transaction) => {
      // The lock makes a removal wait, so that it finds all that is queued here.
      const kept = await webhookTable(transaction).selectFrom('webhooks').selectAll().forKeyShare().execute();
      const messages = kept.flatMap((webhook) =>
        [...bodies]
          .filter(([event]) => wants(webhook, event))
          .map(([event, data]) => ({ id: idOf(webhook, event), receiver: receiverOf(webhook.id), data })),
      );
      await this.outbox.queue(transaction, messages);
    };
  }

  async #send({ url: text, secret }: Webhook, { id, data }: MessageRow, signal: AbortSignal): Promise<Outcome> {
    const url = new URL(text);
    const addresses = await this.guard.addressesOf(url, signal);
    const status = await post({ url, addresses, secret, id, body: z.string().parse(data) }, signal);
    if (status >= 200 && status < 300) return { state: 'SENT', answer: `HTTP ${status}` };
    throw new Error(status >= 300 && status < 400 ? `HTTP ${status}. Redirects are not followed.` : `HTTP ${status}`);
  }
}

function wants({ events, since }: Webhook, { type, position }: StoredEvent): boolean {
  return position > since && events.some((event) => event === TOLD_AS[type]);
}

/** Sorts as the events do. The time is in it because a restored store gives its later positions to other events. */
function idOf(webhook: Webhook, { position, at }: StoredEvent): string {
  return `msg_${position.toString(36).padStart(9, '0')}${hash('sha256', `${webhook.id} ${at}`).slice(0, 16)}`;
}
