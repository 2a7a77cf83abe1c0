import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Finds what Rollbook itself would import. */
export const hostRequire = createRequire(import.meta.url);

/** A file of Rollbook's own package, in a checkout and when installed. */
export function hostFile(path: string): string {
  return join(dirname(hostRequire.resolve('rollbook/package.json')), path);
}

/** Where a package is looked for that a game has not installed beside itself. */
export const hostPackageFolders = (): string[] => hostRequire.resolve.paths('zod') ?? [];
