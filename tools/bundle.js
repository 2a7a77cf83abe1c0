// Bundles the rollbook command and the package's exports into dist/node, and the games into dist/games. With --watch it keeps doing so.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync, context } from 'esbuild';
import './codegen.js';
import { nodeBundle } from './node-bundle.js';
import { root } from './set-up.js';

const outdir = join(root, 'dist/node');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

function compileGames() {
  process.exitCode = spawnSync(process.execPath, ['tools/games.js'], { cwd: root, stdio: 'inherit' }).status ?? 1;
}

/**
 * `rollbook/react` for an app of the user's own. Its query cache is bundled in, so that it never stands in the way of the
 * app's, and the first line is for Next.js.
 */
function bundleHooks() {
  buildSync({
    absWorkingDir: root,
    entryPoints: ['libs/react/src/app/index.ts'],
    outfile: join(outdir, 'react.js'),
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    jsx: 'automatic',
    external: ['react', 'nanoid', 'rollbook/client', 'rollbook/engine'],
    banner: { js: "'use client';" },
  });
}

/** The hash names this build's snapshots, so that other code never reads them. */
const writeWithHash = {
  name: 'write',
  setup(build) {
    build.onEnd(({ errors, outputFiles }) => {
      if (errors.length > 0) return;
      rmSync(outdir, { recursive: true, force: true });
      mkdirSync(outdir, { recursive: true });
      const hash = createHash('sha256');
      for (const { path, contents } of outputFiles) {
        writeFileSync(path, contents, { mode: path.endsWith('rollbook.js') ? 0o755 : 0o644 });
        hash.update(contents);
      }
      writeFileSync(join(outdir, 'build.json'), JSON.stringify({ version, hash: hash.digest('hex').slice(0, 16) }));
      bundleHooks();
      compileGames();
    });
  },
};

const bundler = await context({
  ...nodeBundle,
  entryPoints: {
    rollbook: 'apps/cli/src/main.ts',
    folders: 'libs/folders/src/index.ts',
    'search-worker': 'libs/folders/src/search/worker.ts',
    server: 'libs/game-server/src/index.ts',
    engine: 'libs/engine/src/index.ts',
    kit: 'libs/kit/src/index.ts',
    testing: 'libs/engine/src/testing/index.ts',
    client: 'libs/client/src/index.ts',
    terminal: 'libs/terminal/src/index.ts',
  },
  outdir,
  write: false,
  plugins: [...nodeBundle.plugins, writeWithHash],
});

if (process.argv.includes('--watch')) {
  await bundler.watch();
  let waiting;
  watch(join(root, 'libs/games'), { recursive: true }, () => {
    clearTimeout(waiting);
    waiting = setTimeout(compileGames, 100);
  });
} else {
  await bundler.rebuild().catch(() => (process.exitCode = 1));
  await bundler.dispose();
}
