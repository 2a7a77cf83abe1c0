// Before a release: adds the names that screens can now import to screen-imports.json. It never removes one.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import '../codegen.js';
import { root } from '../set-up.js';

const file = new URL('screen-imports.json', import.meta.url);
const pinned = JSON.parse(readFileSync(file, 'utf8'));
const supplied = execFileSync(process.execPath, ['tools/compatibility/supplied-names.js'], { cwd: root });
for (const [module, names] of Object.entries(JSON.parse(supplied))) {
  // React and zod must be there, but their names are not ours to keep.
  pinned[module] = [...new Set([...(pinned[module] ?? []), ...(module.startsWith('rollbook/') ? names : [])])].sort();
}
writeFileSync(file, await format(JSON.stringify(pinned), { ...(await resolveConfig(file)), parser: 'json' }));
