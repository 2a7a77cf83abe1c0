import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'esbuild';
import { nodeBundle } from '../node-bundle.js';
import { build, root } from '../set-up.js';
import { SHORT_LIVED } from '../v8-flags.js';

build();
// The nodes inherit these. Each lives for about a minute.
process.execArgv.push(...SHORT_LIVED);
// A folder of its own, so that several runs can start together.
const outdir = mkdtempSync(join(root, 'dist/faults-'));
process.on('exit', () => rmSync(outdir, { recursive: true }));
await bundle({ ...nodeBundle, outdir, entryPoints: ['tools/faults/src/main.ts'] });
await import(pathToFileURL(join(outdir, 'main.js')).href);
