import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { BlocksModule } from '@rollbook/blocks';
import { MatchesModule } from '@rollbook/matches';
import { ActInLobbyHandler } from './act-in-lobby';
import { Admission } from './admission';
import { CreateLobbyHandler } from './create-lobby';
import { FindLobbiesHandler } from './find-lobbies';
import { InvitationsResolver } from './invitations.resolver';
import { Lobbies } from './lobbies';
import { lobbiesProjection } from './lobbies.projection';
import { LobbyActionsResolver } from './lobby-actions.resolver';
import { AccountLobbiesResolver, LobbyResolver, MatchLobbyResolver } from './lobby.resolver';
import { lobbyTimers, AdvanceLobbyHandler } from './advance-lobby';

@Module({
  imports: [AccountsModule, BlocksModule, MatchesModule],
  providers: [
    AccountLobbiesResolver,
    ActInLobbyHandler,
    Admission,
    CreateLobbyHandler,
    FindLobbiesHandler,
    InvitationsResolver,
    Lobbies,
    LobbyActionsResolver,
    LobbyResolver,
    MatchLobbyResolver,
    AdvanceLobbyHandler,
  ],
  exports: [Admission, Lobbies],
})
export class LobbiesModule {}

export const lobbiesFeature: Feature = {
  module: LobbiesModule,
  projections: [lobbiesProjection],
  timers: lobbyTimers,
};
