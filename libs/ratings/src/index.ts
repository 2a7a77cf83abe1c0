export { LeaveQueues } from './quick-match/leave-queues';
export { ratingsFeature } from './ratings.feature';
export { ratingsProjection } from './ratings.projection';
export { ratingTables } from './tables';
