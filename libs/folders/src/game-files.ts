import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { bundleForBrowser, type BrowserFiles } from './browser/bundle-for-browser';
import { bundleRules, bundleServer, bundleTerminal } from './bundle';
import { findFolder, type GameFolder } from './find-folder';
import type { Bundle } from './run-bundle';
import type { Game } from 'rollbook/engine';

/** A game's parts, ready to run. Each is made or read only when it is asked for. */
export interface GameFiles {
  readonly folder: GameFolder;
  rules(): Promise<Bundle>;
  /** The builds in its `builds` folder, by file name: those of earlier releases, whose records must stay checkable. */
  released(): Promise<Bundle[]>;
  server(): Promise<Bundle | undefined>;
  terminal(): Promise<Bundle | undefined>;
  browser(game: Game): Promise<BrowserFiles>;
}

export function fromSource(name: string): GameFiles {
  const folder = findFolder(name);
  const { server, terminal } = folder;
  return {
    folder,
    rules: () => bundleRules(folder),
    released: () => releasedIn(folder),
    server: async () => (server ? bundleServer(folder, server) : undefined),
    terminal: async () => (terminal ? bundleTerminal(folder, terminal) : undefined),
    browser: (game) => bundleForBrowser(folder, game),
  };
}

/** Writes all that `fromCompiled` reads, so that a start need not bundle the default games. */
export async function compileInto(target: string, files: GameFiles, game: Game): Promise<void> {
  const [rules, server, terminal, browser] = await Promise.all([
    files.rules(),
    files.server(),
    files.terminal(),
    files.browser(game),
  ]);
  const contents = new Map<string, string | Uint8Array | undefined>([
    ['package.json', JSON.stringify({ description: files.folder.description })],
    ...Object.entries({ game: rules, server, terminal }).flatMap(([stem, bundle]) => [
      [`${stem}.cjs`, bundle?.code] as const,
      [`${stem}.cjs.map`, bundle?.map] as const,
    ]),
    ...(await files.released()).map(({ code }, place) => [`builds/${place + 1}.cjs`, code] as const),
    ...[...browser].map(([name, bytes]) => [`browser/${name}`, bytes] as const),
  ]);
  for (const [name, content] of contents) {
    if (content === undefined) continue;
    await mkdir(dirname(join(target, name)), { recursive: true });
    await writeFile(join(target, name), content);
  }
}

export function fromCompiled(path: string): GameFiles {
  const folder = findFolder(path);
  const read = async (file: string) => ({
    code: await readFile(file, 'utf8'),
    map: await readFile(`${file}.map`, 'utf8'),
  });
  return {
    folder,
    rules: () => read(folder.rules),
    released: () => releasedIn(folder),
    server: async () => (folder.server ? read(folder.server) : undefined),
    terminal: async () => (folder.terminal ? read(folder.terminal) : undefined),
    browser: () => filesUnder(join(folder.root, 'browser')),
  };
}

async function releasedIn({ builds }: GameFolder): Promise<Bundle[]> {
  const files = [...(builds ? await filesUnder(builds) : [])].filter(([name]) => name.endsWith('.cjs'));
  files.sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }));
  return files.map(([, bytes]) => ({ code: new TextDecoder().decode(bytes) }));
}

async function filesUnder(root: string): Promise<BrowserFiles> {
  const entries = existsSync(root) ? await readdir(root, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    await Promise.all(
      paths.map(async (path) => [relative(root, path).replaceAll('\\', '/'), await readFile(path)] as const),
    ),
  );
}
