export { presenceFeature } from './presence.feature';
