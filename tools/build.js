// Builds only if a source has changed since the last time.
import { build } from './set-up.js';

build();
