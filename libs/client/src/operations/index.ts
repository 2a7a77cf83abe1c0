// Ready-made operations. `npm run codegen` derives their types from schema.graphql.
export * from './accounts';
export * from './chat';
export * from './dungeon';
export * from './following';
export * from './lobbies';
export * from './matches';
export * from './offers';
export * from './quick-match';
export * from './rematch';
