import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '@rollbook/text';
import { placeOf } from './esbuild';
import { BUILD_MARK } from './run-bundle';

/**
 * Where a file defines the part with whose path a fault begins, such as `schemas.view`. A definition is judged after
 * it has run, so no stack tells this. For a part that is missing it gives the nearest one above, or the game's first line.
 */
export function placeOfPart(file: string | undefined, fault = ''): string | undefined {
  if (!file || !existsSync(file)) return undefined;
  const source = decodeText(readFileSync(file));
  let at = source.search(/(?<![\w.])(defineGame|game)\(\s*\{/);
  if (at < 0 || source.startsWith(BUILD_MARK)) return undefined;
  for (const key of /^\w+(\.\w+)*/.exec(fault)?.[0].split('.') ?? []) {
    const further = source.slice(at).search(new RegExp(`(?<=^\\s*|[{,]\\s*)${key}\\s*[:(,]`, 'm'));
    if (further < 0) break;
    at += further;
  }
  return placeOf(file, source.slice(0, at).split('\n').length);
}
