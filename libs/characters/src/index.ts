export { charactersFeature } from './characters.feature';
