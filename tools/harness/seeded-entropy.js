// Preloaded into the terminal client, whose share of the dice would otherwise undo the server's seeded one.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

crypto.randomBytes = (size) => Buffer.alloc(size, 'entropy');
syncBuiltinESMExports();
