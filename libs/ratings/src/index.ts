export { ratingsFeature } from './ratings.feature';
