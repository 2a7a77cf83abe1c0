// What `npm start` and `npm test` do first. It may use only Node's own modules: nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const NOT_SOURCE = /^(node_modules|\.next|out|generated|next-env\.d\.ts)$|\.(spec|fixture)\.ts$/;

export function install() {
  const lockFile = readFileSync(join(root, 'package-lock.json'));
  once('node_modules/.installed', lockFile, 'Installing the dependencies', [
    'ci',
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--loglevel=error',
  ]);
}

export function build() {
  const sources = ['apps', 'libs', 'tools', 'schema.graphql', 'package-lock.json', 'package.json'].flatMap((name) =>
    stampsIn(join(root, name)),
  );
  once('dist/.built', sources.join('\n'), 'Building', ['run', '--silent', 'build']);
}

/** Runs npm, unless the stamp file shows that it has been run on the same input. */
function once(stampFile, input, title, npmArguments) {
  const stamp = join(root, stampFile);
  const hash = createHash('sha256').update(input).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  console.error(`${title}...`);
  // What npm prints is a message, not a result, so it goes to stderr.
  const { status } = spawnSync('npm', npmArguments, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) {
    console.error(`${title} failed.`);
    process.exit(status ?? 1);
  }
  writeFileSync(stamp, hash);
}

function stampsIn(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}`;
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : stampsIn(join(path, name))));
}
