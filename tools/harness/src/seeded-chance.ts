import { createHash } from 'node:crypto';
import { Chance } from '@rollbook/matches';

const drawn = new Map();

function draw(kind) {
  const key = [process.env.TEST_SEED ?? '1', expect.getState().currentTestName, kind].join('\n');
  drawn.set(key, (drawn.get(key) ?? 0) + 1);
  return createHash('sha256')
    .update(`${key}\n${drawn.get(key)}`)
    .digest('hex');
}

/** Gives a test the same dice each time, whichever tests ran before it. TEST_SEED gives it others. */
export class SeededChance extends Chance {
  secret() {
    return draw('secret');
  }

  matchId() {
    return draw('match').slice(0, 20);
  }
}
