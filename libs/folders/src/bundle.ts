import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { decodeText } from '@rollbook/text';
import type { BuildOptions, Plugin } from 'esbuild';
import { runEsbuild } from './esbuild';
import type { GameFolder } from './find-folder';
import { hostFile } from './host';
import { BUILD_MARK, type Bundle } from './run-bundle';
import { withDecorators } from './decorators';

/** These become part of the rules' bundle, so that a stored match does not depend on the host's version of them. */
const BUNDLED_WITH_RULES = new Map([
  ['rollbook/engine', 'libs/engine/src/index.ts'],
  ['rollbook/kit', 'libs/kit/src/index.ts'],
]);

/** The same source gives the same code, in any folder and on any machine. It imports only zod and Node's own modules. */
export async function bundleRules(folder: GameFolder): Promise<Bundle> {
  const source = await textOf(folder.rules);
  if (source.startsWith(BUILD_MARK)) return { code: source };
  return bundleForNode(folder, folder.rules, { external: ['zod'], banner: { js: `${BUILD_MARK}\n"use strict";` } });
}

export function bundleTerminal(folder: GameFolder, entry: string): Promise<Bundle> {
  return bundleForNode(folder, entry, { external: ['rollbook/*', 'zod', 'react', 'ink'] });
}

export function bundleServer(folder: GameFolder, entry: string): Promise<Bundle> {
  const external = ['rollbook/*', 'zod', '@nestjs/common', '@nestjs/cqrs', '@nestjs/graphql', 'graphql', 'kysely'];
  // Nest names GraphQL types after classes, which bundling renames.
  return bundleForNode(folder, entry, { external, keepNames: true, plugins: [withDecorators] });
}

async function bundleForNode(folder: GameFolder, entry: string, options: BuildOptions): Promise<Bundle> {
  const bundled = [...BUNDLED_WITH_RULES].filter(
    ([name]) => name === 'rollbook/kit' || !options.external?.includes('rollbook/*'),
  );
  const { outputFiles, metafile } = await runEsbuild(folder, {
    entryPoints: [entry],
    outfile: join(folder.root, 'bundle.cjs'),
    format: 'cjs',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    alias: Object.fromEntries(bundled.map(([name, file]) => [name, hostFile(file)])),
    loader: { '.md': 'text', '.csv': 'text' },
    define: {
      'import.meta.url': '__fileUrl',
      'import.meta.dirname': '__dirname',
      // A package then takes the same path on every node, and leaves its development build out.
      'process.env.NODE_ENV': '"production"',
    },
    banner: { js: '"use strict";' },
    // This drops the comments, so an edit of one changes nothing. Names stay, for readers and for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'eof',
    sourcemap: 'external',
    sourcesContent: false,
    ...options,
    plugins: [...(options.plugins ?? []), entryAsSaved(entry)],
  });
  const output = (extension: string) => outputFiles.find(({ path }) => extname(path) === extension)?.text ?? '';
  return { code: withoutPaths(output('.cjs'), Object.keys(metafile.inputs)), map: output('.map') };
}

async function textOf(file: string): Promise<string> {
  return decodeText(await readFile(file));
}

/** A single file may be of either kind of JavaScript, whatever a package.json further up says. */
function entryAsSaved(entry: string): Plugin {
  const exactly = new RegExp(`^${entry.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`);
  return {
    name: 'entry',
    setup(build) {
      build.onResolve({ filter: exactly }, () => ({ path: entry }));
      build.onLoad({ filter: exactly }, async () => ({ contents: await textOf(entry), loader: 'default' }));
    },
  };
}

/** esbuild names the wrapper of a CommonJS module by its path, which tells where a package is installed. */
function withoutPaths(code: string, inputs: readonly string[]): string {
  return inputs
    .filter((path) => /^\.\.\/|node_modules\//.test(path))
    .reduce((text, path) => text.replaceAll(JSON.stringify(path), JSON.stringify(basename(path))), code);
}
