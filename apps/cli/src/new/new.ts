import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { listed } from 'rollbook/engine';
import { Failure, UNUSABLE } from '../failure';
import { packageFolder } from '../installation';
import { print, shellWord, tell } from '../output';
import { npm } from './npm';
import { packRollbook } from './pack';
import { templatesIn, writeProject } from './project';

export interface NewFlags {
  readonly template: string;
  readonly install: boolean;
}

export async function newGame(given: string, { template, install }: NewFlags): Promise<void> {
  const templates = templatesIn(packageFolder);
  if (!templates.includes(template)) {
    throw new Failure(`--template: There is no template "${template}". There are ${listed(templates)}.`, UNUSABLE);
  }
  if (given.trim() === '') throw new Failure('Give the name of a folder.', UNUSABLE);
  const folder = resolve(given);

  // It is made elsewhere first, so that a failure leaves no half of a project.
  const draft = await mkdtemp(join(tmpdir(), 'rollbook-new-'));
  try {
    demandEmpty(given, folder);
    const project = join(draft, 'project');
    const tarball = await packRollbook(packageFolder, join(draft, 'rollbook'), join(project, 'vendor'));
    await writeProject(project, { packageFolder, template, name: basename(folder), tarball: `vendor/${tarball}` });
    await cp(project, folder, { recursive: true, force: false });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Failure(`${given} could not be written: ${error.message}`, UNUSABLE);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }

  const enter = folder === process.cwd() ? [] : [`cd ${shellWord(given)}`];
  const commands = (...rest: string[]) => [...enter, ...rest].map((command) => `\n  ${command}`).join('');
  if (install) {
    tell('Installing...');
    // This program sets NODE_ENV to production, in which npm would leave out TypeScript.
    if (!(await npm(['install', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], folder))) {
      throw new Failure(
        `The game is written, but npm could not install. To go on:\n${commands('npm install', 'npm run dev')}`,
      );
    }
  }
  print(`Your game is in ${given}. Next:\n${commands(...(install ? [] : ['npm install']), 'npm run dev')}`);
}

function demandEmpty(given: string, folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Failure(`${given} is a file. Give a new or empty folder.`, UNUSABLE);
  const [first] = readdirSync(folder);
  if (first) throw new Failure(`${given} is not empty: it has ${first}. Give a new or empty folder.`, UNUSABLE);
}
