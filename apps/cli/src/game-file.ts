import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as engine from 'rollbook/engine';
import { withTraps } from '@rollbook/guard';
import { createJiti } from 'jiti';
import * as zod from 'zod';
import { Failure, UNUSABLE } from './failure';
import { textOf } from './text-file';

export interface GameFile {
  /** What it exports that is meant to be a game, as yet unchecked. */
  readonly definitions: readonly unknown[];
  /** Its text, and that of the files it imports. */
  readonly sources: readonly string[];
}

/** Runs a developer's file. It imports the engine and zod of this very program, so nothing need be installed beside it. */
export async function runGameFile(file: string): Promise<GameFile> {
  const source = await textOf(file);
  const filename = resolve(file);
  const virtualModules = { 'rollbook/engine': engine, zod, 'zod/v4': zod };
  const jiti = createJiti(filename, { virtualModules, fsCache: false, moduleCache: true });

  // The first transform loads the compiler, which is no part of the game.
  jiti.transform({ source: '' });
  const before = new Set(Object.keys(jiti.cache));
  let exported: unknown;
  try {
    // Not asynchronously: jiti would then hand an ES module to Node, which knows nothing of the modules above.
    exported = withTraps(() => jiti.evalModule(source, { filename, async: false, forceTranspile: true }));
  } catch (error) {
    throw new Failure(`${file}: ${inOneLine(error, filename)}`, UNUSABLE);
  }

  const definitions = definitionsIn(exported);
  if (definitions.length === 0) {
    throw new Failure(`${file}: It exports no game. Write \`export default defineGame({ ... })\`.`, UNUSABLE);
  }
  const imported = Object.keys(jiti.cache).filter((path) => !before.has(path) && path !== filename);
  return { definitions, sources: [source, ...imported.map((path) => readFileSync(path, 'utf8'))] };
}

/** The default export, or `module.exports`, or else each named export that looks like a game. */
function definitionsIn(exported: unknown): unknown[] {
  if (typeof exported !== 'object' || exported === null) return [];
  const whole = ['default' in exported ? exported.default : null, exported].find(looksLikeGame);
  return whole ? [whole] : [...new Set(Object.values(exported).filter(looksLikeGame))];
}

function looksLikeGame(value: unknown): boolean {
  return (
    typeof value === 'object' && value !== null && ('schemas' in value || 'decide' in value) && !('__esModule' in value)
  );
}

/** The message, and the line of the file at which it was thrown. */
function inOneLine(error: unknown, filename: string): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message
    .replace(/\nRequire stack:[^]*/, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (error instanceof engine.ShapeError || message.includes(filename)) return message;
  const line = /^\d+/.exec(error.stack?.split(`${filename}:`)[1] ?? '');
  return line ? `Line ${line[0]}: ${message}` : message;
}
