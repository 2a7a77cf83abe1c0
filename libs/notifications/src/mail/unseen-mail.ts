import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Accounts, isBarred, Profiles } from '@rollbook/accounts';
import { found, Site } from '@rollbook/api';
import { EventStore, Loop, type Sql } from '@rollbook/event-store';
import { invitationOf, Lobbies } from '@rollbook/lobbies';
import { Mailer, type Letter, type MailKind } from '@rollbook/outbox';
import { sql } from 'kysely';
import { z } from 'zod';
import { MAIL_AFTER_MS } from '../changes';
import { Inboxes, type Notification } from '../inboxes';
import { isUnseen, shownAt, type NotificationRow } from '../tables';
import { pathOf, Wording } from '../wording';
import { MailChoices } from './mail-choices';
import { unsubscribePath } from './unsubscribe-route';

const SWEEP_MS = 1000;
const PAGE = 500;

/** Mails the notifications that stay unseen. Only those reach the outbox, so one that is seen in time leaves no row. */
@Injectable()
export class UnseenMail implements OnModuleInit, OnModuleDestroy {
  readonly #mails: MailKind<{ position: number }>;
  #loop: Loop | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly choices: MailChoices,
    private readonly inboxes: Inboxes,
    private readonly lobbies: Lobbies,
    private readonly mailer: Mailer,
    private readonly profiles: Profiles,
    private readonly site: Site,
    private readonly wording: Wording,
  ) {
    this.#mails = mailer.define({
      name: 'unseen',
      data: z.object({ position: z.int() }),
      perHour: 20,
      overRate: 'wait',
      compose: ({ position }, { account }) => this.#compose(account, position),
    });
  }

  onModuleInit(): void {
    if (!this.mailer.enabled) return;
    const work = () => this.store.sql.transaction().execute((transaction) => this.#queueDue(transaction));
    this.#loop = new Loop({ name: 'Mailing notifications', everyMs: SWEEP_MS, logger: this.store.logger, work });
  }

  async onModuleDestroy(): Promise<void> {
    await this.#loop?.stop();
  }

  /** A turn that was seen is looked at again when its time is nearly up. True if more may be due. */
  async #queueDue(transaction: Sql): Promise<boolean> {
    const now = this.store.clock.now();
    const { rows } = await sql<NotificationRow & { ripe: boolean }>`
      with due as (
        select ctid as place, store_id = (select store_id::text from head) as own, ${MAIL_AFTER_MS} + case
          when ${isUnseen(now)} then ${shownAt(now)} when warn_at > ${now} then warn_at end as ripe_at
        from notifications where mail_at <= ${now} limit ${PAGE} for update skip locked
      )
      update notifications set mail_at = case when own and ripe_at > ${now} then ripe_at end
      from due where ctid = place
      returning account, position, kind, subject, detail, own and ripe_at <= ${now} as ripe`.execute(transaction);
    const mails = rows
      .filter(({ ripe }) => ripe)
      .map(({ account, position, kind, subject, detail }) => ({
        // A turn that is paused and resumed has a new row and the same number, and the outbox sends an id once.
        id: `${subject}-${account}-${kind === 'YOUR_TURN' ? `turn-${detail ?? ''}` : position}`,
        account,
        data: { position },
      }));
    await this.#mails.queue(transaction, mails);
    return rows.length === PAGE;
  }

  async #compose(account: string, position: number): Promise<Letter | null> {
    const [notification] = await this.inboxes.list(account, { unseen: true, position }, 1);
    const to = await this.profiles.confirmedEmail(account);
    if (!notification || to === null || !(await this.#canActOn(notification))) return null;
    const token = await this.choices.tokenFor(account);
    if (token === null) return null;
    const { name, url } = this.site;
    return {
      to,
      subject: (await this.wording.textOf(notification)).replace(/\.$/, ''),
      paragraphs: [],
      action: { label: `See it on ${name}`, url: url + pathOf(notification) },
      footnote: `You get this mail because you had not seen it on ${name} after a few minutes.`,
      unsubscribe: { url: url + unsubscribePath(token) },
    };
  }

  async #canActOn({ account, kind, subject }: Notification): Promise<boolean> {
    if (isBarred(found(await this.accounts.load(account), 'account').state, this.store.clock.now())) return false;
    if (kind !== 'INVITATION') return true;
    return invitationOf(found(await this.lobbies.load(subject), 'lobby').state, account) !== undefined;
  }
}
