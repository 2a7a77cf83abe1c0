import { dirname } from 'node:path';
import type { Loader, Plugin } from 'esbuild';

const EXTENSIONS = 'svg png jpg jpeg gif webp mp3 ogg wav woff woff2 ttf otf'.split(' ');

export const ASSET_LOADERS = Object.fromEntries(EXTENSIONS.map((name): [string, Loader] => [`.${name}`, 'file']));

const AS_FILE = '?file';

/** esbuild gives an imported file's address relative to the module. A page would take it as relative to itself. */
export const assetAddresses: Plugin = {
  name: 'asset addresses',
  setup(build) {
    build.onResolve({ filter: /\?file$/ }, ({ path }) => ({ path: path.slice(0, -AS_FILE.length) }));
    build.onResolve({ filter: new RegExp(`\\.(${EXTENSIONS.join('|')})$`) }, async ({ path, kind, resolveDir }) => {
      if (kind !== 'import-statement') return undefined;
      const { errors, path: file } = await build.resolve(path, { kind: 'require-resolve', resolveDir });
      // esbuild reports a missing file itself, with the line.
      return errors.length > 0 ? undefined : { path: file, namespace: 'address' };
    });
    build.onLoad({ filter: /./, namespace: 'address' }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(path + AS_FILE)}; export default new URL(file, import.meta.url).href;`,
      resolveDir: dirname(path),
    }));
  },
};
