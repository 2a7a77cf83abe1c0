import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { ChatModule } from '@rollbook/chat';
import { MatchesModule } from '@rollbook/matches';
import { RatingsModule } from '@rollbook/ratings';
import { ActInTournamentHandler } from './act-in-tournament';
import { TournamentActionsResolver } from './actions.resolver';
import { AdvanceTournamentHandler, tournamentTimer } from './advance-tournament';
import { tournamentChecks } from './checks';
import { CreateTournamentHandler } from './create-tournament';
import { exportAccount, FindResultsHandler } from './find-results';
import { FindTournamentsHandler } from './find-tournaments';
import { PlacingResolver, ResultResolver } from './placing.resolver';
import { resultTimer, ScoreMatchHandler } from './score-match';
import { Seating } from './seating';
import { MatchTournamentResolver, TournamentResolver } from './tournament.resolver';
import { Tournaments } from './tournaments';
import { tournamentsProjection } from './tournaments.projection';
import { UpdatesResolver } from './updates.resolver';
import { Watchers } from './watchers';

@Module({
  imports: [AccountsModule, ChatModule, MatchesModule, RatingsModule],
  providers: [
    ActInTournamentHandler,
    AdvanceTournamentHandler,
    CreateTournamentHandler,
    FindResultsHandler,
    FindTournamentsHandler,
    MatchTournamentResolver,
    PlacingResolver,
    ResultResolver,
    ScoreMatchHandler,
    Seating,
    TournamentActionsResolver,
    TournamentResolver,
    Tournaments,
    UpdatesResolver,
    Watchers,
  ],
  exports: [Tournaments],
})
export class TournamentsModule {}

export const tournamentsFeature: Feature = {
  module: TournamentsModule,
  projections: [tournamentsProjection],
  timers: [tournamentTimer, resultTimer],
  checks: tournamentChecks,
  exportAccount,
};
