// What `npm start` and `npm test` do first. It may use only Node's own modules: nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const NOT_SOURCE = /^(node_modules|\.next|out|generated|next-env\.d\.ts)$|\.(spec|fixture)\.ts$/;
/** npm puts the user's registry in place of this host. */
const ANY_REGISTRY = 'registry.invalid';
const INSTALL = `ci --global=false --include=dev --ignore-scripts --loglevel=error --replace-registry-host=${ANY_REGISTRY}`;

export function install() {
  const lockFile = readFileSync(join(root, 'package-lock.json'), 'utf8');
  once('node_modules/.installed', lockFile, 'Installing the dependencies', () => {
    // npm reads a file of this name in place of the lock file.
    const shrinkwrap = join(root, 'npm-shrinkwrap.json');
    writeFileSync(shrinkwrap, withTarballUrls(lockFile));
    // Ctrl-C then ends only npm, and the file is still removed.
    const carryOn = () => undefined;
    process.on('SIGINT', carryOn);
    const status = npm(INSTALL);
    rmSync(shrinkwrap);
    process.off('SIGINT', carryOn);
    return status;
  });
}

/**
 * The lock file names no registry, so npm would download the list of each package's versions just to find its tarball.
 * That is a third of the install.
 */
function withTarballUrls(lockFile) {
  const lock = JSON.parse(lockFile);
  for (const [path, locked] of Object.entries(lock.packages)) {
    const name = locked.name ?? path.split('node_modules/').at(-1);
    if (locked.integrity)
      locked.resolved ??= `https://${ANY_REGISTRY}/${name}/-/${basename(name)}-${locked.version}.tgz`;
  }
  return JSON.stringify(lock);
}

export function build() {
  const sources = ['apps', 'libs', 'tools', 'schema.graphql', 'package-lock.json', 'package.json'].flatMap((name) =>
    stampsIn(join(root, name)),
  );
  once('dist/.built', sources.join('\n'), 'Building', () => npm('run --silent build'));
}

/** What npm prints is a message, not a result, so it goes to stderr. */
function npm(command) {
  const shell = process.platform === 'win32';
  return spawnSync('npm', command.split(' '), { cwd: root, stdio: ['ignore', 2, 2], shell }).status;
}

/** Does the work, which returns an exit code, unless the stamp file shows that it has been done for the same input. */
function once(stampFile, input, title, work) {
  const stamp = join(root, stampFile);
  const hash = createHash('sha256').update(input).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  console.error(`${title}...`);
  const status = work();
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
