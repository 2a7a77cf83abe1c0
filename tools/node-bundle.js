import { transformFile } from '@swc/core';
import { root } from './set-up.js';
import jsc from './swc-options.cjs';

const throughSwc = {
  name: 'swc',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { swcrc: false, jsc, sourceMaps: 'inline' })).code,
    }));
  },
};

/** esbuild's options for a program of ours that runs on Node, with its dependencies left in node_modules. */
export const nodeBundle = {
  absWorkingDir: root,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  jsx: 'automatic',
  // Nest names GraphQL types after classes.
  keepNames: true,
  sourcemap: true,
  logLevel: 'warning',
  plugins: [throughSwc],
};
