import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { LobbiesModule } from '@rollbook/lobbies';
import { MatchesModule } from '@rollbook/matches';
import { TournamentsModule } from '@rollbook/tournaments';
import { LobbyCauses } from './causes/lobbies';
import { MatchCauses } from './causes/matches';
import { exportAccount } from './export-account';
import { NotificationFollower } from './follower';
import { Housekeeping } from './housekeeping';
import { InboxResolver } from './inbox.resolver';
import { Inboxes } from './inboxes';
import { MailChoiceResolver } from './mail/mail-choice.resolver';
import { MailChoices } from './mail/mail-choices';
import { UnseenMail } from './mail/unseen-mail';
import { UnsubscribeRoute } from './mail/unsubscribe-route';
import { MatchTerms } from './match-terms';
import { NotificationResolver } from './notification.resolver';
import { Notifier } from './notifier';
import { eraseNotifications, notificationMigrations } from './tables';
import { InboxWatch } from './watch';
import { Wording } from './wording';

@Module({
  imports: [AccountsModule, LobbiesModule, MatchesModule, TournamentsModule],
  providers: [
    Housekeeping,
    Inboxes,
    InboxResolver,
    InboxWatch,
    LobbyCauses,
    MailChoiceResolver,
    MailChoices,
    MatchCauses,
    MatchTerms,
    NotificationFollower,
    NotificationResolver,
    Notifier,
    UnseenMail,
    UnsubscribeRoute,
    Wording,
  ],
  exports: [Notifier],
})
export class NotificationsModule {}

export const notificationsFeature: Feature = {
  module: NotificationsModule,
  migrations: notificationMigrations,
  exportAccount,
  eraseAccount: (store, account) => eraseNotifications(store.sql, account),
};
