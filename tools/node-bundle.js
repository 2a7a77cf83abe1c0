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
      contents: withClassNames((await transformFile(path, { swcrc: false, jsc })).code),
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
  logLevel: 'warning',
  plugins: [throughSwc],
};

/** These have native code, WebAssembly or threads, in files of their own. */
const WITH_OWN_FILES =
  '@electric-sql/pglite @node-rs/argon2 @swc/core @tailwindcss/oxide esbuild msgpackr-extract piscina sharp';

/** Nest and Ink import these only for what Rollbook does not use. */
const NOT_INSTALLED = `@apollo/gateway @apollo/subgraph @as-integrations/express5 @fastify/multipart @fastify/view
  @nestjs/microservices @nestjs/platform-express @nestjs/websockets class-transformer class-validator
  react-devtools-core ts-morph`;

/** Takes the libraries into the bundle. Finding and reading their 2,800 files is a third of a server's start. */
export const withLibraries = {
  packages: 'bundle',
  // Nest needs reflect-metadata to have run first, and esbuild keeps no order among its chunks.
  external: `${WITH_OWN_FILES} ${NOT_INSTALLED} reflect-metadata`.split(/\s+/),
  define: { __dirname: 'import.meta.dirname' },
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
};
