// Bundles the page of `rollbook dev` into dist/workshop. It is no part of the dashboard's export, which servers hand out.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import tailwind from '@tailwindcss/postcss';
import { build } from 'esbuild';
import postcss from 'postcss';
import { root } from './set-up.js';

const [source, outdir] = ['apps/dashboard/src/workshop', 'dist/workshop'].map((folder) => join(root, folder));

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  tsconfig: 'apps/dashboard/tsconfig.json',
  entryPoints: [join(source, 'main.tsx')],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  define: {
    // React then words its errors in full, and warns of a screen's mistakes.
    'process.env.NODE_ENV': '"development"',
    'process.env': '{}',
    // With these it would also trace each component for the browser's profiler, which doubles the time to draw.
    'console.createTask': 'undefined',
    'console.timeStamp': 'undefined',
  },
  logLevel: 'warning',
});

const from = join(source, 'styles.css');
const { css } = await postcss(tailwind({ optimize: true })).process(readFileSync(from), { from });
writeFileSync(join(outdir, 'styles.css'), css);
for (const file of ['index.html', 'icon.svg']) copyFileSync(join(source, file), join(outdir, file));
