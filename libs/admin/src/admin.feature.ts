import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { ChatModule } from '@rollbook/chat';
import { EventStore } from '@rollbook/event-store';
import { LobbiesModule } from '@rollbook/lobbies';
import { MatchesModule } from '@rollbook/matches';
import { TimerAdmin } from '@rollbook/timers';
import { TournamentsModule } from '@rollbook/tournaments';
import { AdminResolver } from './admin.resolver';
import { auditProjection } from './audit-trail/audit.projection';
import { AuditResolver, AuditEntryResolver } from './audit-trail/audit.resolver';
import { FindAuditEntriesHandler } from './audit-trail/find-audit-entries';
import { Audit } from './audit';
import { BuildsResolver, StoredGameResolver } from './builds/builds.resolver';
import { GameUpgrades } from './builds/game-upgrades';
import { MatchUpgrades } from './builds/match-upgrades';
import { ContinueUpgradeHandler, UpgradeGameHandler, upgradeTimer } from './builds/upgrade-game';
import { UpgradeMatchHandler } from './builds/upgrade-match';
import { diceProjection } from './dice/dice.projection';
import { DiceResolver } from './dice/dice.resolver';
import { TallyDiceHandler } from './dice/tally-dice';
import { CloseLobbyHandler } from './lobbies/close-lobby';
import { LobbiesResolver } from './lobbies/lobbies.resolver';
import { LogRedactor } from './log/log-redactor';
import { logIndexProjection } from './log/log-index.projection';
import { LogResolver, StoredEventResolver } from './log/log.resolver';
import { ReadCommitHandler } from './log/read-commit';
import { ReadLogHandler } from './log/read-log';
import { ActOnMatchHandler } from './matches/act-on-match';
import { CountMatchesHandler } from './matches/count-matches';
import { MatchesResolver } from './matches/matches.resolver';
import { TodaysTriesResolver } from './matches/todays-tries.resolver';
import { CloseReportHandler } from './moderation/close-report';
import { ModerationResolver } from './moderation/moderation.resolver';
import { RemoveMessageHandler } from './moderation/remove-message';
import { FindNodesHandler, NodesResolver } from './nodes/nodes.resolver';
import { ActOnAccountHandler } from './players/act-on-account';
import { EvictAccountHandler, Evictions, evictionTimer } from './players/evict-account';
import { ExportAccountHandler } from './players/export-account';
import { PlayersResolver } from './players/players.resolver';
import { ResetPasswordHandler } from './players/reset-password';
import { SearchAccountsHandler } from './players/search-accounts';
import { StandingResolver } from './players/standing.resolver';
import { StrikeResultsHandler } from './players/strike-results';
import { ActOnProjectionHandler } from './projections/act-on-projection';
import { ProjectionsResolver, ProjectionLagResolver } from './projections/projections.resolver';
import { RevealMatchHandler } from './reveal/reveal-match';
import { RevealResolver } from './reveal/reveal.resolver';
import { Reveals } from './reveal/reveals';
import { VerifyMatchHandler } from './reveal/verify-match';
import { FindTimersHandler } from './timers/find-timers';
import { RetryTimerHandler } from './timers/retry-timer';
import { TimersResolver } from './timers/timers.resolver';
import { ModerateTournamentHandler } from './tournaments/moderate-tournament';
import { TournamentsResolver } from './tournaments/tournaments.resolver';

@Module({
  imports: [AccountsModule, ChatModule, LobbiesModule, MatchesModule, TournamentsModule],
  providers: [
    ActOnAccountHandler,
    ActOnMatchHandler,
    ActOnProjectionHandler,
    AdminResolver,
    Audit,
    AuditEntryResolver,
    AuditResolver,
    BuildsResolver,
    CloseLobbyHandler,
    CloseReportHandler,
    ContinueUpgradeHandler,
    CountMatchesHandler,
    DiceResolver,
    EvictAccountHandler,
    Evictions,
    ExportAccountHandler,
    FindAuditEntriesHandler,
    FindNodesHandler,
    FindTimersHandler,
    GameUpgrades,
    LobbiesResolver,
    LogRedactor,
    LogResolver,
    MatchesResolver,
    MatchUpgrades,
    ModerateTournamentHandler,
    ModerationResolver,
    NodesResolver,
    PlayersResolver,
    ProjectionLagResolver,
    ProjectionsResolver,
    ReadCommitHandler,
    ReadLogHandler,
    RemoveMessageHandler,
    ResetPasswordHandler,
    RetryTimerHandler,
    RevealMatchHandler,
    RevealResolver,
    Reveals,
    SearchAccountsHandler,
    StandingResolver,
    StoredEventResolver,
    StoredGameResolver,
    StrikeResultsHandler,
    TallyDiceHandler,
    TimersResolver,
    TodaysTriesResolver,
    TournamentsResolver,
    UpgradeGameHandler,
    UpgradeMatchHandler,
    VerifyMatchHandler,
    { provide: TimerAdmin, useFactory: (store: EventStore) => new TimerAdmin(store), inject: [EventStore] },
  ],
  exports: [Audit],
})
export class AdminModule {}

export const adminFeature: Feature = {
  module: AdminModule,
  projections: [auditProjection, diceProjection, logIndexProjection],
  timers: [evictionTimer, upgradeTimer],
};
