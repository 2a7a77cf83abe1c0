// `npm run bench` runs the benchmarks, and `npm run bench -- market` only that one, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { nodeBundle } from '../node-bundle.js';
import { build, root } from '../set-up.js';

const SUFFIX = '.bench.ts';
const WITH_PEERS = ['append', 'bots', 'moves'];
/** These take an hour, so they run only when they are named. */
const LONG = ['steady'];
const source = join(root, 'tools/bench/src');
const all = readdirSync(source).flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const names = process.argv.length > 2 ? process.argv.slice(2) : all.filter((name) => !LONG.includes(name));
const unknown = names.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from ${all.join(', ')}.`);
  process.exit(2);
}

build();
const outdir = join(root, 'dist/bench');
await bundle({
  ...nodeBundle,
  outdir,
  entryPoints: names.map((name) => ({ in: join(source, name + SUFFIX), out: name })),
});
if (names.some((name) => WITH_PEERS.includes(name))) await setUpPeers();
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', join(outdir, `${name}.js`)], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

/** The peers have a package of their own, and their programs are bundled into it to find its dependencies. */
async function setUpPeers() {
  const peers = join(root, 'tools/bench/peers');
  if (!existsSync(join(peers, 'node_modules/.package-lock.json'))) {
    const options = { cwd: peers, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' };
    if (spawnSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], options).status !== 0) process.exit(1);
  }
  await bundle({
    ...nodeBundle,
    outdir: join(peers, 'node_modules/.programs'),
    outExtension: { '.js': '.mjs' },
    entryPoints: ['boardgame', 'boardgame-server', 'connect-four', 'emmett'].map((name) => join(peers, `${name}.js`)),
  });
}
