// Bundles GraphiQL and its editor among the dashboard's public files. Next.js would take ten times as long for them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './set-up.js';

const outdir = join(root, 'apps/dashboard/public/generated');

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  tsconfig: 'apps/dashboard/tsconfig.json',
  entryPoints: {
    graphiql: 'apps/dashboard/src/explorer/graphiql.tsx',
    'editor-worker': 'monaco-editor/editor/editor.worker.js',
    'graphql-worker': 'monaco-graphql/esm/graphql.worker.js',
    'json-worker': 'monaco-editor/languages/features/json/json.worker.js',
  },
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  loader: { '.ttf': 'file' },
  logLevel: 'warning',
});
