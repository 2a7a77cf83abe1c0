import { nodeBundle } from './node-bundle.js';

/** esbuild's options for the embedded database's thread. It shares no chunk, so the tests can bundle it alone. */
export const databaseThread = {
  ...nodeBundle,
  splitting: false,
  outdir: 'dist/node',
  entryPoints: { 'database-thread': 'libs/event-store/src/database/thread/main.ts' },
};
