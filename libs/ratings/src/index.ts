export { LeaveQueues } from './quick-match/leave-queues';
export { Ratings } from './ratings';
export { ratingsFeature, RatingsModule } from './ratings.feature';
export { ratingsProjection } from './ratings.projection';
export { ratingTables } from './tables';
