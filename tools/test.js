import { build, install } from './set-up.js';

install();
build();
await import('./jest/run.js');
