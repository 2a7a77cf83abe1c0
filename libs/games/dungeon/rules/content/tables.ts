import type { Tables } from './table-types';
import { VERSION_1 } from './version-1/tables';

const VERSIONS: readonly Tables[] = [VERSION_1];

export const RULES_VERSION = VERSIONS.length;

export function tablesOf({ rulesVersion }: { readonly rulesVersion: number }): Tables {
  const tables = VERSIONS[rulesVersion - 1];
  if (!tables) throw new RangeError(`Dungeon has no rules version ${rulesVersion}.`);
  return tables;
}
