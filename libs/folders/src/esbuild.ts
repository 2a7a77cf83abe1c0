import { relative, resolve } from 'node:path';
import type { BuildOptions, BuildResult, Message } from 'esbuild';
import type { GameFolder } from './find-folder';
import { FolderError } from './folder-error';
import { hostPackageFolders } from './host';

/** Runs esbuild on a part of a folder, in memory. A mistake in the source is a FolderError with its file and line. */
export async function runEsbuild(
  folder: GameFolder,
  options: BuildOptions,
): Promise<BuildResult<{ write: false; metafile: true }>> {
  const { build } = await import('esbuild');
  try {
    return await build({
      absWorkingDir: folder.root,
      bundle: true,
      nodePaths: hostPackageFolders(),
      // A tsconfig.json further up would make the result depend on where the folder lies.
      tsconfigRaw: {},
      jsx: 'automatic',
      logLevel: 'silent',
      ...options,
      write: false,
      metafile: true,
    });
  } catch (error) {
    const [first] = hasMessages(error) ? error.errors : [];
    if (!first) throw error;
    if (first.detail instanceof FolderError) throw first.detail;
    const { location, text } = first;
    throw new FolderError(location ? placeOf(resolve(folder.root, location.file), location.line) : folder.name, text);
  }
}

export function placeOf(file: string, line: number): string {
  const near = relative('.', file);
  return `${near.startsWith('..') ? file : near}:${line}`;
}

function hasMessages(error: unknown): error is { errors: Message[] } {
  return error instanceof Error && 'errors' in error && Array.isArray(error.errors);
}
