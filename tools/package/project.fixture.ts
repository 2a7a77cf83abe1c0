import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterThisFile, ROOT, scratchFolder } from '@rollbook/harness';

/** This user's own npm settings, without what `npm test` and Jest have added about the checkout. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV$)/.test(name)),
);

async function runIn(cwd, program, args, env = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...SHELL, ...env } });
  afterThisFile(() => running.child.kill('SIGKILL'));
  try {
    return (await running).stdout;
  } catch (cause) {
    throw new Error(`${program} ${args.join(' ')}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

/** A developer's new project outside the checkout, into which npm has installed the tarball of the present build. */
export async function projectWithTarball() {
  const folder = scratchFolder();
  const pack = ['pack', '--json', '--ignore-scripts', '--pack-destination', folder];
  const [{ filename, files }] = JSON.parse(await runIn(ROOT, 'npm', pack));

  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const tools = ['typescript', '@types/node'].map((name) => `${name}@${devDependencies[name]}`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await runIn(folder, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`, ...tools]);

  return {
    folder,
    packed: files.map(({ path }) => path),
    run: (program, args, env = {}) => runIn(folder, program, args, env),
    /** Runs only what is installed, and never fetches a package of that name. */
    npx: (args, env = {}) => runIn(folder, 'npx', ['--no', '--', ...args], env),
  };
}
