export { scoresFeature } from './scores.feature';
