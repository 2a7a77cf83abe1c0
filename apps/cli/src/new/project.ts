import { existsSync, readdirSync } from 'node:fs';
import { cp, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { asJsonFile, manifestIn } from './manifest';

const SCRIPTS = {
  dev: 'rollbook dev .',
  test: 'rollbook test . && node --import jiti/register --test *.test.ts',
  typecheck: 'tsc',
  serve: 'rollbook serve --game . --only .',
};

/** A game gets these in the versions that Rollbook has. */
const TOOLS = ['@types/node', '@types/react', 'jiti', 'typescript'];
const LONGEST_NAME = 100;

export function templatesIn(packageFolder: string): string[] {
  const folder = join(packageFolder, 'templates');
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, 'game.ts')));
}

interface Project {
  readonly packageFolder: string;
  readonly template: string;
  /** The name of the game's folder. */
  readonly name: string;
  /** The path of Rollbook's tarball in that folder. */
  readonly tarball: string;
}

/** Writes a template, the files that all templates share, and a package.json. */
export async function writeProject(target: string, { packageFolder, template, name, tarball }: Project): Promise<void> {
  const [source, common] = [join(packageFolder, 'templates', template), join(packageFolder, 'templates/common')];
  await cp(source, target, { recursive: true, filter: (path) => basename(path) !== '.rollbook' });
  // npm leaves a .gitignore out of a package, so there such names begin with an underscore.
  for (const file of await readdir(common)) await cp(join(common, file), join(target, file.replace(/^_/, '.')));

  const rollbook = manifestIn(packageFolder);
  const versions = { ...rollbook.dependencies, ...rollbook.devDependencies };
  const { dependencies, devDependencies, ...own } = manifestIn(source);
  const manifest = {
    name: '',
    ...own,
    engines: rollbook.engines,
    scripts: SCRIPTS,
    dependencies: { ...dependencies, rollbook: `file:${tarball}` },
    devDependencies: { ...Object.fromEntries(TOOLS.map((tool) => [tool, versions[tool]])), ...devDependencies },
  };
  const taken = ['', 'node-modules', ...Object.keys(manifest.dependencies), ...TOOLS];
  const slug = slugOf(name);
  manifest.name = taken.includes(slug) ? `my-${template}` : slug;
  await writeFile(join(target, 'package.json'), asJsonFile(manifest));
}

function slugOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, LONGEST_NAME);
  return plain.match(/[a-z\d]+/g)?.join('-') ?? '';
}
