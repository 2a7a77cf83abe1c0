import { transformFile } from '@swc/core';
import { root } from './set-up.js';
import jsc from './swc-options.cjs';

/** Nest names GraphQL types after classes, which bundling renames. esbuild's `keepNames` would slow every closure. */
function withClassNames(code) {
  return code.replace(/^(\w+) = _ts_decorate\(/gm, 'Object.defineProperty($1, "name", { value: "$1" }); $&');
}

const throughSwc = {
  name: 'swc',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: withClassNames((await transformFile(path, { swcrc: false, jsc, sourceMaps: 'inline' })).code),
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
  sourcemap: true,
  logLevel: 'warning',
  plugins: [throughSwc],
};
