import type { Site } from '@rollbook/api';
import { newId, type EventStore, type RowChange, type Sql } from '@rollbook/event-store';
import type { z } from 'zod';
import type { MessageRow, NewMessage, Outcome } from '../message';
import type { Outbox } from '../outbox';
import type { Letter } from './letter';
import { overRateUntil } from './mail-rate';
import { Smtp, type MailSettings } from './smtp';

export interface MailPlan<Data> {
  readonly name: string;
  readonly data: z.ZodType<Data>;
  /** For one address. */
  readonly perHour: number;
  readonly overRate: 'drop' | 'wait';
  /** For how long it is tried. By default three days. */
  readonly lastsMs?: number;
  /** Runs just before each attempt, outside any transaction. Null withdraws a mail that is no longer wanted. */
  compose(data: Data, mail: { readonly id: string; readonly account: string }): Promise<Letter | null>;
}

export interface NewMail<Data> extends Pick<NewMessage, 'dueAt'> {
  /** A second mail under one id is not sent. */
  readonly id?: string;
  readonly account: string;
  readonly data: Data;
}

/** Both do nothing when no mail is set up. */
export interface MailKind<Data> {
  /** For a command's `changeRows`. */
  rows(mail: NewMail<Data>): RowChange[];
  /** For a follower's effect. */
  queue(transaction: Sql, mails: readonly NewMail<Data>[]): Promise<void>;
}

export interface MailerPlan {
  readonly settings: MailSettings;
  readonly site: Site;
  readonly limitsRates: boolean;
}

/** Mail through the outbox. A queued mail holds no address or wording: both are made when it is sent. */
export class Mailer {
  constructor(
    private readonly store: EventStore,
    private readonly outbox: Outbox,
    private readonly plan: MailerPlan | null,
  ) {}

  get enabled(): boolean {
    return this.plan !== null;
  }

  define<Data>(kind: MailPlan<Data>): MailKind<Data> {
    const { plan, outbox } = this;
    if (!plan) return { rows: () => [], queue: () => Promise.resolve() };
    const receiver = `mail/${kind.name}`;
    outbox.addReceiver({ name: receiver, send: (message, signal) => this.#send(plan, kind, message, signal) });
    const messageOf = ({ id = newId(), ...mail }: NewMail<Data>) => ({ id, receiver, lastsMs: kind.lastsMs, ...mail });
    return {
      rows: (mail) => [outbox.rowChange(messageOf(mail))],
      queue: (transaction, mails) => outbox.queue(transaction, mails.map(messageOf)),
    };
  }

  async #send<Data>(
    plan: MailerPlan,
    kind: MailPlan<Data>,
    message: MessageRow,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { id, account, data } = message;
    const letter = account === null ? null : await kind.compose(kind.data.parse(data), { id, account });
    if (!letter) return { state: 'WITHDRAWN' };
    const use = { kind: kind.name, address: letter.to, perHour: kind.perHour, mail: id };
    const dueAt = plan.limitsRates ? await overRateUntil(this.store, use) : null;
    if (dueAt === null) return new Smtp(plan.settings, plan.site).send(id, letter, signal);
    return kind.overRate === 'wait' ? { state: 'PENDING', dueAt } : { state: 'WITHDRAWN', answer: 'Over the rate.' };
  }
}
