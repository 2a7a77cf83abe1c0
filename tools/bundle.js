// Bundles the rollbook command and the package's exports into dist/node, and the games into dist/games. With --watch it keeps doing so.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import './codegen.js';
import { databaseThread } from './database-thread.js';
import { licencesOf } from './licences.js';
import { nodeBundle, withLibraries } from './node-bundle.js';
import { root } from './set-up.js';

const outdir = join(root, 'dist/node');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const PROGRAMS = {
  rollbook: 'apps/cli/src/main.ts',
  folders: 'libs/folders/src/index.ts',
  'dev-site': 'apps/cli/src/dev/site.ts',
  'search-worker': 'libs/folders/src/search/worker.ts',
};

/** These leave their libraries in node_modules, where they are the same copies as their user's. */
const EXPORTS = {
  engine: 'libs/engine/src/index.ts',
  kit: 'libs/kit/src/index.ts',
  testing: 'libs/engine/src/testing/index.ts',
  client: 'libs/client/src/index.ts',
  terminal: 'libs/terminal/src/index.ts',
};

/**
 * `rollbook/react` for an app of the user's own. Its query cache is bundled in, so that it never stands in the way of the
 * app's, and the first line is for Next.js.
 */
const HOOKS = {
  absWorkingDir: root,
  entryPoints: { react: 'libs/react/src/app/index.ts' },
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  jsx: 'automatic',
  external: ['react', 'nanoid', 'rollbook/client', 'rollbook/engine'],
  banner: { js: "'use client';" },
};

const BUNDLES = [
  { ...nodeBundle, ...withLibraries, entryPoints: PROGRAMS },
  { ...nodeBundle, entryPoints: EXPORTS },
  HOOKS,
  databaseThread,
];

async function bundle() {
  const results = await Promise.all(
    BUNDLES.map((options) => build({ ...options, outdir, write: false, metafile: true })),
  );
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  // The hash names this build's snapshots, so that other code never reads them.
  const hash = createHash('sha256');
  for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) {
    writeFileSync(path, contents, { mode: path.endsWith('rollbook.js') ? 0o755 : 0o644 });
    hash.update(contents);
  }
  writeFileSync(join(outdir, 'build.json'), JSON.stringify({ version, hash: hash.digest('hex').slice(0, 16) }));
  writeFileSync(
    join(outdir, 'LICENCES.txt'),
    licencesOf(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
  return spawnSync(process.execPath, ['tools/games.js'], { cwd: root, stdio: 'inherit' }).status ?? 1;
}

/** esbuild prints its own errors. */
const tryToBundle = () => bundle().catch((error) => (error.errors ? 1 : Promise.reject(error)));

if (process.argv.includes('--watch')) {
  let waiting, running;
  for (const folder of ['libs', 'apps/cli']) {
    watch(join(root, folder), { recursive: true }, () => {
      clearTimeout(waiting);
      waiting = setTimeout(() => (running = Promise.resolve(running).then(tryToBundle)), 100);
    });
  }
} else process.exitCode = await tryToBundle();
