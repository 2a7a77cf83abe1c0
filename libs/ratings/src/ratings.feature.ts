import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { BlocksModule } from '@rollbook/blocks';
import { LobbiesModule } from '@rollbook/lobbies';
import { MatchesModule } from '@rollbook/matches';
import { PresenceModule } from '@rollbook/presence';
import { ratingChecks } from './checks';
import { exportAccount } from './export-account';
import { ActInQueueHandler } from './quick-match/act-in-queue';
import { LeaveQueuesHandler } from './quick-match/leave-queues';
import { Matchmaker } from './quick-match/matchmaker';
import { QuickMatchResolver } from './quick-match/quick-match.resolver';
import { queueTimer, ReviewQueueHandler } from './quick-match/review-queue';
import { Queues, Tickets } from './quick-match/streams';
import { Ratings } from './ratings';
import { ratingsProjection } from './ratings.projection';
import { AccountRatingsResolver, MatchRatingsResolver, RatingChangeResolver, RatingResolver } from './ratings.resolver';
import { ReadLeaderboardHandler } from './read-leaderboard';
import { ReadRatingHistoryHandler } from './read-rating-history';

@Module({
  imports: [AccountsModule, BlocksModule, LobbiesModule, MatchesModule, PresenceModule],
  providers: [
    AccountRatingsResolver,
    ActInQueueHandler,
    LeaveQueuesHandler,
    Matchmaker,
    MatchRatingsResolver,
    Queues,
    QuickMatchResolver,
    RatingChangeResolver,
    RatingResolver,
    Ratings,
    ReadLeaderboardHandler,
    ReadRatingHistoryHandler,
    ReviewQueueHandler,
    Tickets,
  ],
  exports: [Ratings],
})
export class RatingsModule {}

export const ratingsFeature: Feature = {
  module: RatingsModule,
  projections: [ratingsProjection],
  timers: [queueTimer],
  checks: ratingChecks,
  exportAccount,
};
