import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterThisFile, ROOT, scratchFolder, until } from '@rollbook/harness';

/** This user's own npm settings, without what `npm test` and Jest have added about the checkout. */
const SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV$|DATABASE_URL$|REDIS_URL$|GIT_)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
};

export async function runIn(cwd, program, args, env = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...SHELL, ...env }, maxBuffer: 2 ** 24 });
  afterThisFile(() => running.child.kill('SIGKILL'));
  try {
    return (await running).stdout;
  } catch (cause) {
    throw new Error(`${program} ${args.join(' ')}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

/** Starts an npm script that serves, and gives the address that it prints. */
export async function startScript(cwd, [script, ...args], env = {}) {
  // A group of its own, since a shell stands between npm and the server.
  const options = { cwd, env: { ...SHELL, PORT: '0', ...env }, detached: true };
  const child = spawn('npm', ['run', script, '--', ...args], options);
  let [output, running] = ['', true];
  const closed = once(child, 'close').then(() => (running = false));
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const stop = () => (running && process.kill(-child.pid, 'SIGKILL'), closed);
  afterThisFile(stop);

  const [, url] = await until(() => {
    if (!running) throw new Error(`npm run ${script} ended: ${output}`);
    return /is ready at (http:\/\/[^/\s]+)\S*\n/.exec(output);
  });
  return { url, stop };
}

/** Unpacks a tarball of npm's into a new folder. */
async function unpack(tarball) {
  const folder = scratchFolder();
  await runIn(folder, 'tar', ['-xzf', tarball, '--strip-components=1']);
  return folder;
}

/** What npm would install for a folder or a git URL, unpacked. */
export async function packageOf(source, ...flags) {
  const folder = scratchFolder();
  await runIn(folder, 'npm', ['pack', source, ...flags]);
  return unpack(join(folder, readdirSync(folder)[0]));
}

/**
 * Runs `rollbook new` of an unpacked package in an empty folder. That installs the package with all its dependencies,
 * so for this one command it borrows the checkout's.
 */
export async function newProject(unpacked) {
  symlinkSync(join(ROOT, 'node_modules'), join(unpacked, 'node_modules'));
  const folder = scratchFolder();
  const printed = await runIn(folder, join(unpacked, 'dist/node/rollbook.js'), ['new', '.']);
  return {
    folder,
    printed,
    run: (program, args, env = {}) => runIn(folder, program, args, env),
    bin: (name, args, env = {}) => runIn(folder, join(folder, 'node_modules/.bin', name), args, env),
  };
}
