import { hash } from 'node:crypto';
import { isBuiltin, SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { hostRequire } from './host';

/** One part of a game with all that it imports, as CommonJS. */
export interface Bundle {
  readonly code: string;
  /** A source map, whose paths begin at the game's folder. */
  readonly map?: string;
}

/** The first line of a bundle of rules. Such a file is taken as it is, and not bundled again. */
export const BUILD_MARK = '// Rollbook build, format 1';

/** The name of a build. */
export function hashOfRules({ code }: Bundle): string {
  return hash('sha256', code);
}

/** What the host gives a bundle to import, by name. */
export type HostModules = Readonly<Record<string, object>>;

const sourceMaps = new Map<string, { readonly map: string; readonly root: string }>();

/** The bundle's name in stack traces, by which `withSourceLines` finds its map. The map's paths begin at `root`. */
export function nameInStacks({ code, map }: Bundle, root: string): string {
  const name = `bundle-${hash('sha256', code).slice(0, 12)}`;
  if (map) sourceMaps.set(name, { map, root });
  return name;
}

/** Gives the bundle's exports. `entry` is the file from which it was made, if that is at hand. */
export function runBundle(bundle: Bundle, modules: HostModules, entry = resolve('game.ts')): unknown {
  const filename = nameInStacks(bundle, dirname(entry));
  const module = { exports: {} };
  function require(name: string): unknown {
    if (isBuiltin(name)) return hostRequire(name);
    const given = modules[name === 'zod/v4' ? 'zod' : name];
    if (!given) throw new Error(`"${name}" cannot be imported by this part of a game.`);
    return given;
  }
  const scope = {
    module,
    exports: module.exports,
    require,
    __filename: entry,
    __dirname: dirname(entry),
    __fileUrl: pathToFileURL(entry).href,
  };
  Reflect.apply(compileFunction(bundle.code, Object.keys(scope), { filename }), module.exports, Object.values(scope));
  return module.exports;
}

/** A stack trace in which each place in a bundle has become the author's file and line. */
export function withSourceLines(stack: string): string {
  return stack.replace(/(bundle-[0-9a-f]{12}):(\d+):(\d+)/g, (place, name: string, line: string, column: string) => {
    const known = sourceMaps.get(name);
    if (!known) return place;
    const origin = parsedMap(known.map).findOrigin(Number(line), Number(column));
    if (!('fileName' in origin)) return place;
    return `${resolve(known.root, origin.fileName)}:${origin.lineNumber}:${origin.columnNumber}`;
  });
}

let latest: { readonly text: string; readonly map: SourceMap } | undefined;

function parsedMap(text: string): SourceMap {
  if (latest?.text !== text) {
    const payload: unknown = JSON.parse(text);
    if (!isPayload(payload)) throw new Error('A source map is damaged.');
    latest = { text, map: new SourceMap(payload) };
  }
  return latest.map;
}

function isPayload(value: unknown): value is SourceMapPayload {
  return typeof value === 'object' && value !== null && 'mappings' in value;
}

/** Code with no map, a package, Rollbook's own source, and the JSX runtime that a screen's bundle is given. */
const NOT_THE_AUTHORS = /^bundle-|[\\/](node_modules|libs[\\/](engine|kit))[\\/]|scoped:jsx$/;

/** The innermost line of an author's own files in what was thrown. */
export function thrownAt(thrown: unknown): { readonly file: string; readonly line: number } | undefined {
  const frames = (thrown instanceof Error && thrown.stack?.match(/bundle-[0-9a-f]{12}:\d+:\d+/g)) || [];
  return frames
    .flatMap((frame) => {
      const [, file, line] = /^(.*):(\d+):\d+$/.exec(withSourceLines(frame)) ?? [];
      return file && !NOT_THE_AUTHORS.test(file) ? { file, line: Number(line) } : [];
    })
    .at(0);
}
