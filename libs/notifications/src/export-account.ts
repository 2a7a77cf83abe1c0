import type { EventStore } from '@rollbook/event-store';
import { selectInbox } from './inboxes';
import { MailChoices } from './mail/mail-choices';
import { notificationTables } from './tables';

export async function exportAccount(store: EventStore, account: string) {
  const sent = notificationTables(store.sql)
    .selectFrom('notifications')
    .select(['subject as lobby', 'account as to', 'at'])
    .where('sender', '=', account)
    .where('kind', '=', 'INVITATION');
  return {
    notifications: await selectInbox(store.sql, account, store.clock.now()).orderBy('position').execute(),
    invitationsSent: await sent.orderBy('position').execute(),
    mailsUnseen: await new MailChoices(store).wants(account),
  };
}
