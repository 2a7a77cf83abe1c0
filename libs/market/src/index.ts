export { marketFeature } from './market.feature';
