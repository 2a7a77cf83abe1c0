import type { Plugin } from 'esbuild';

/** The dashboard puts these in `globalThis.rollbookModules`. Stored screens rely on that, so none may ever go. */
const SUPPLIED = /^(react|react\/jsx-runtime|react-dom|zod|zod\/v4|rollbook\/(react|client|engine))$/;

/** Takes React, zod and Rollbook's entries from the page, so that there is one copy of each. */
export const hostModules: Plugin = {
  name: 'host modules',
  setup(build) {
    build.onResolve({ filter: SUPPLIED }, ({ path }) => ({ path: path.replace('/v4', ''), namespace: 'host' }));
    build.onResolve({ filter: /^rollbook\/(server|terminal|testing)$/ }, ({ path }) => ({
      errors: [{ text: `"${path}" does not run in a browser.` }],
    }));
    build.onLoad({ filter: /./, namespace: 'host' }, ({ path }) => ({
      contents: `module.exports = globalThis.rollbookModules[${JSON.stringify(path)}];`,
    }));
  },
};
