// Writes the types of the package's exports into dist/types.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import './codegen.js';
import { root } from './set-up.js';

const read = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
const [rootDir, outDir] = ['libs', 'dist/types'].map((folder) => join(root, folder));
const { paths } = read('tsconfig.base.json').compilerOptions;

const project = {
  extends: join(rootDir, 'react/tsconfig.json'),
  compilerOptions: { types: ['node'], noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir, outDir },
  include: [],
  files: Object.values(read('package.json').exports)
    .filter(({ types }) => types)
    .map(({ types }) => join(root, types.replace('dist/types', 'libs').replace(/\.d\.ts$/, '.ts'))),
};

rmSync(outDir, { recursive: true, force: true });
mkdirSync(outDir, { recursive: true });
const projectFile = join(outDir, 'tsconfig.json');
writeFileSync(projectFile, JSON.stringify(project));
// `npm run typecheck` does the checking.
const compiler = ['node_modules/typescript-native/bin/tsc', '-p', projectFile, '--noCheck', '--singleThreaded'];
process.exitCode = spawnSync(process.execPath, compiler, { cwd: root, stdio: 'inherit' }).status ?? 1;
rmSync(projectFile);

for (const name of readdirSync(outDir, { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
  const file = join(outDir, name);
  writeFileSync(file, withFullPaths(readFileSync(file, 'utf8'), dirname(join(rootDir, name))));
}

/** A user's project knows none of our aliases, and with nodenext finds no relative import that lacks its extension. */
function withFullPaths(text, folder) {
  return text.replace(/(?<=(?:from |import[ (])['"])[^'"]*/g, (path) => {
    const [aliased] = paths[path] ?? [];
    if (aliased) return `./${relative(folder, join(root, aliased)).replaceAll(sep, '/')}`.replace(/\.tsx?$/, '.js');
    if (!path.startsWith('.')) return path;
    const isFile = ['ts', 'tsx'].some((ending) => existsSync(join(folder, `${path}.${ending}`)));
    return isFile ? `${path}.js` : `${path}/index.js`;
  });
}
