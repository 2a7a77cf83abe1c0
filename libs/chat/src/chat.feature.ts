import { Module } from '@nestjs/common';
import { AccountsModule, historyOf } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { streamName } from '@rollbook/event-store';
import { BlocksModule } from '@rollbook/blocks';
import { LobbiesModule } from '@rollbook/lobbies';
import { MatchesModule } from '@rollbook/matches';
import { AccountMuteResolver, ChatResolver } from './chat.resolver';
import { Conversations } from './conversations';
import { MUTES, Mutes } from './mutes';
import { ReadChatHandler } from './read-chat';
import { Removals } from './removals';
import { ReportMatchHandler, ReportMessageHandler } from './reports/file-report';
import { FindReportsHandler } from './reports/find-reports';
import { Reports } from './reports/reports';
import { reportsProjection } from './reports/reports.projection';
import { ReportsResolver } from './reports/reports.resolver';
import { SendMessageHandler } from './send-message';

@Module({
  imports: [AccountsModule, BlocksModule, LobbiesModule, MatchesModule],
  providers: [
    AccountMuteResolver,
    ChatResolver,
    Conversations,
    FindReportsHandler,
    Mutes,
    ReadChatHandler,
    Removals,
    ReportMatchHandler,
    ReportMessageHandler,
    Reports,
    ReportsResolver,
    SendMessageHandler,
  ],
  exports: [Conversations, Mutes, Removals, Reports],
})
export class ChatModule {}

export const chatFeature: Feature = {
  module: ChatModule,
  projections: [reportsProjection],
  exportAccount: (_, account) => Promise.resolve({ mutes: historyOf(streamName(MUTES, account)) }),
};
