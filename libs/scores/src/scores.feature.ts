import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { MatchesModule } from '@rollbook/matches';
import { CloseTryHandler, Closings, dailyTimer } from './close-try';
import { DailyResolver } from './daily.resolver';
import { FindScoresHandler } from './find-scores';
import { FindTryHandler } from './find-try';
import { exportAccount, scoresProjection } from './scores.projection';
import { HighScoreResolver, ScoresResolver } from './scores.resolver';

@Module({
  imports: [AccountsModule, MatchesModule],
  providers: [
    CloseTryHandler,
    Closings,
    DailyResolver,
    FindScoresHandler,
    FindTryHandler,
    HighScoreResolver,
    ScoresResolver,
  ],
})
class ScoresModule {}

export const scoresFeature: Feature = {
  module: ScoresModule,
  projections: [scoresProjection],
  timers: [dailyTimer],
  exportAccount,
};
