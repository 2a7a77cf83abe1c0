// Builds only if a source has changed since the last time.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, root } from './set-up.js';

// In a global install from git, npm runs this without having installed anything.
if (!existsSync(join(root, 'node_modules'))) install();
build();
