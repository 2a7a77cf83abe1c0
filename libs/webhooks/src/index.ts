export { allowanceOf } from './addresses';
export { webhooksFeature } from './webhooks.feature';
