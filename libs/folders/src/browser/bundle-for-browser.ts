import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Game } from 'rollbook/engine';
import { runEsbuild } from '../esbuild';
import type { GameFolder } from '../find-folder';
import { hostFile } from '../host';
import { ASSET_LOADERS, assetAddresses } from './assets';
import { closedRules } from './closed-rules';
import { hostModules } from './host-modules';
import { ownFilesIn } from './own-files';
import { routesIn } from './routes';
import { SCOPED_JSX, scopedJsx, utilitiesFor } from './tailwind';

/** All that a browser may fetch of a game, by file name. */
export type BrowserFiles = ReadonlyMap<string, Uint8Array>;

/**
 * Gives cover.svg, screen.js with screen.css, pages.js with pages.css and routes.json and, if they are open, rules.js,
 * as far as the folder has those parts. The other files are chunks and assets, which these refer to by relative addresses.
 * With `debug` there is no rules.js, and the code is not minified and has source maps, whose paths begin at `browser`
 * in the folder.
 */
export async function bundleForBrowser(
  folder: GameFolder,
  { id, openRules }: Pick<Game, 'id' | 'openRules'>,
  { debug = false } = {},
): Promise<BrowserFiles> {
  const files = new Map<string, Uint8Array>(folder.cover ? [['cover.svg', await readFile(folder.cover)]] : []);
  const styled = entriesOf({ screen: folder.screen, pages: folder.pages });
  const entryPoints = [...styled, ...entriesOf({ rules: openRules && !debug ? folder.rules : undefined })];
  if (entryPoints.length === 0) return files;

  const scope = `rb-${id}`;
  const { outputFiles, metafile } = await runEsbuild(folder, {
    entryPoints,
    outdir: join(folder.root, 'browser'),
    chunkNames: 'chunk-[hash]',
    assetNames: 'asset-[hash]',
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    splitting: true,
    minify: !debug,
    sourcemap: debug,
    jsxImportSource: SCOPED_JSX,
    alias: { 'rollbook/kit': hostFile('libs/kit/src/index.ts') },
    loader: { '.md': 'text', '.csv': 'text', ...ASSET_LOADERS },
    plugins: [...(openRules ? [] : [await closedRules(folder)]), hostModules, scopedJsx(scope), assetAddresses],
  });
  // An entry's style sheet already holds those of the chunks that it loads later.
  for (const { path, contents } of outputFiles) {
    if (!/^chunk-.*\.css$/.test(basename(path))) files.set(basename(path), contents);
  }

  if (folder.pages) {
    const routes = await routesIn(folder.pages, metafile.outputs['browser/pages.js']?.exports ?? []);
    files.set('routes.json', Buffer.from(JSON.stringify(routes)));
  }

  const utilities = styled.length > 0 ? await utilitiesFor(ownFilesIn(metafile, folder), scope) : '';
  for (const { out } of styled) {
    // The game's own sheet comes first, since it may begin with an @import.
    files.set(`${out}.css`, Buffer.concat([files.get(`${out}.css`) ?? new Uint8Array(), Buffer.from(utilities)]));
  }
  return files;
}

function entriesOf(sources: Record<string, string | undefined>) {
  return Object.entries(sources).flatMap(([out, source]) => (source ? { in: source, out } : []));
}
