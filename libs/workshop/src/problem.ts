import { existsSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { FolderError, thrownAt, withSourceLines } from '@rollbook/folders';
import { decodeText } from '@rollbook/text';
import { GameFault } from 'rollbook/engine';
import type { Problem } from './protocol';

const LINES_AROUND = 3;
const LONGEST_LINE = 300;

interface Place {
  readonly file: string;
  readonly line: number | null;
}

/** What was thrown, for its author. `suspect` is the file to name if it has no place of its own. */
export function problemOf(title: string, thrown: unknown, root: string, suspect?: string): Problem {
  const place = placeOf(thrown) ?? (suspect ? { file: suspect, line: null } : null);
  return {
    title,
    message: messageOf(thrown),
    file: place && relative(root, place.file),
    line: place?.line ?? null,
    excerpt: place ? excerptAt(place) : [],
    calls: thrown instanceof Error ? callsIn(thrown, root) : [],
  };
}

export function problemText({ title, message, file, line }: Problem): string {
  return `${title}${file ? ` (${file}${line ? `:${line}` : ''})` : ''}: ${message}`;
}

function messageOf(thrown: unknown): string {
  if (thrown instanceof FolderError) return thrown.problem;
  if (thrown instanceof GameFault) return thrown.message.slice(thrown.message.indexOf(': ') + 2);
  return thrown instanceof Error ? thrown.message : String(thrown);
}

function placeOf(thrown: unknown): Place | undefined {
  if (!(thrown instanceof FolderError)) return thrownAt(thrown);
  const [, path = thrown.place, line] = /^(.*):(\d+)$/.exec(thrown.place) ?? [];
  return existsSync(path) && statSync(path).isFile() ? { file: resolve(path), line: Number(line) || null } : undefined;
}

function excerptAt({ file, line }: Place): Problem['excerpt'] {
  if (line === null || !existsSync(file)) return [];
  return decodeText(readFileSync(file))
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text: text.slice(0, LONGEST_LINE) }))
    .slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND);
}

function callsIn({ stack = '' }: Error, root: string): string[] {
  return stack
    .split('\n')
    .filter((frame) => thrownAt(Object.assign(new Error(), { stack: frame })))
    .map((frame) => withSourceLines(frame.trim()).replace(root, '.'));
}
