import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'esbuild';
import { nodeBundle } from '../node-bundle.js';
import { build, root } from '../set-up.js';

build();
const outdir = join(root, 'dist/faults');
await bundle({ ...nodeBundle, outdir, entryPoints: ['tools/faults/src/main.ts'] });
await import(pathToFileURL(join(outdir, 'main.js')).href);
