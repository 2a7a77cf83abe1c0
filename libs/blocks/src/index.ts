export { Blocks } from './blocks';
export { blocksFeature, BlocksModule } from './blocks.feature';
