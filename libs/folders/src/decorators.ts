import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { placeOf } from './esbuild';
import { FolderError } from './folder-error';

/** Nest finds what a constructor needs in the decorators' metadata, which swc emits and esbuild cannot. */
export const withDecorators: Plugin = {
  name: 'decorators',
  setup(build) {
    build.onLoad({ filter: /\.m?ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/^\s*(export )?@\w/m.test(source)) return undefined;
      const { transform } = await import('@swc/core');
      const { code } = await transform(source, {
        filename: path,
        swcrc: false,
        sourceMaps: 'inline',
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      }).catch((error: unknown) => {
        const [, problem = String(error), line = '1'] = /[x×] (.+)\n.*:(\d+):\d+\]/.exec(String(error)) ?? [];
        throw new FolderError(placeOf(path, Number(line)), problem);
      });
      return { contents: code };
    });
  },
};
