export * from './browser';
export * from './clean-up';
export * from './nodes';
export * from './tables';
export * from './until';
export * from './uptime';
export * from './visitor';
export * from './ways';
