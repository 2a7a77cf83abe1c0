import { posix } from 'node:path';

const TEST_CODE = /\.(spec|fixture)\.tsx?$/;
const IMPORT = /(?:from|import|require)\s*\(?\s*'([^']+)'/g;
/** The ways in which a test can get at a file without importing it. */
const READS_FILES = /node:fs|node:child_process|__dirname|\bROOT\b/;

/**
 * The specs whose result the changed files could alter. Nx knows which projects a change affects, but it is not shown
 * specs and fixtures, so their imports are followed here. In any doubt a spec is chosen.
 * `projects` has each project's folder and whether it is affected, and `aliases` is the `paths` of tsconfig.base.json.
 */
export function selectSpecs({ files, changed, projects, aliases, read }) {
  const specs = files.filter((file) => /\.spec\.tsx?$/.test(file));
  const projectOf = (file) => projects.find(({ folder }) => `${file}/`.startsWith(`${folder}/`));
  const sources = changed.filter((file) => !TEST_CODE.test(file));
  // The harness, the build's scripts, the lock file and the like.
  if (sources.some((file) => !projectOf(file) && !file.endsWith('.md'))) return specs;

  function targetOf(file, name) {
    if (name.startsWith('.')) return posix.join(posix.dirname(file), name);
    const alias = Object.keys(aliases).find(
      (key) => key === name || (key.endsWith('*') && name.startsWith(key.slice(0, -1))),
    );
    return alias && posix.normalize(aliases[alias][0]);
  }

  function isAffected(file, seen = new Set()) {
    if (seen.has(file)) return false;
    seen.add(file);
    if (changed.includes(file)) return true;
    const text = read(file);
    if (sources.length > 0 && (file.includes('.system.spec.') || READS_FILES.test(text))) return true;

    const targets = [...text.matchAll(IMPORT)].flatMap(([, name]) => targetOf(file, name) ?? []);
    return targets.some((target) => {
      if (target.endsWith('.fixture')) {
        const fixture = files.find((other) => other.startsWith(`${target}.ts`));
        return !fixture || isAffected(fixture, seen);
      }
      // Code in no project, as the harness is, may use any library.
      return (
        projectOf(target)?.affected ?? projects.some(({ folder, affected }) => affected && folder.startsWith('libs/'))
      );
    });
  }

  return specs.filter((spec) => isAffected(spec));
}
