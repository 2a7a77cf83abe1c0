// Writes the types of the package's exports into dist/types.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import './codegen.js';
import { root } from './set-up.js';

const read = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
const outDir = join(root, 'dist/types');
const entries = Object.values(read('package.json').exports)
  .filter(({ types }) => types)
  .map(({ types }) => join(root, types.replace('dist/types', 'libs').replace(/\.d\.ts$/, '.ts')));

const { options } = ts.convertCompilerOptionsFromJson(
  { ...read('tsconfig.base.json').compilerOptions, ...read('libs/react/tsconfig.json').compilerOptions },
  root,
);
const program = ts.createProgram(entries, {
  ...options,
  pathsBasePath: root,
  types: ['node'],
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: join(root, 'libs'),
  outDir,
});

rmSync(outDir, { recursive: true, force: true });
const { diagnostics } = program.emit(undefined, (file, text, _, __, [source]) =>
  ts.sys.writeFile(file, withFullPaths(text, dirname(source.fileName))),
);
if (diagnostics.length > 0) {
  console.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  process.exitCode = 1;
}

/** A user's project knows none of our aliases, and with nodenext finds no relative import that lacks its extension. */
function withFullPaths(text, folder) {
  return text.replace(/(?<=(?:from |import[ (])['"])[^'"]*/g, (path) => {
    const [aliased] = options.paths[path] ?? [];
    if (aliased) return `./${relative(folder, join(root, aliased)).replaceAll(sep, '/')}`.replace(/\.tsx?$/, '.js');
    if (!path.startsWith('.')) return path;
    const isFile = ['ts', 'tsx'].some((ending) => existsSync(join(folder, `${path}.${ending}`)));
    return isFile ? `${path}.js` : `${path}/index.js`;
  });
}
