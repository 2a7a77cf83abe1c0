import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gamesIn } from '@rollbook/folders';
import { guarded } from '@rollbook/guard';
import { ROOT } from '@rollbook/harness';
import { simulate, verifyRecord } from 'rollbook/engine';

it.each(readdirSync(__dirname).filter((name) => name.endsWith('.cjs')))(
  'the stored build %s loads, verifies and plays',
  (name) => {
    const game = guarded(gamesIn({ code: readFileSync(join(__dirname, name), 'utf8') }, name)[0]);
    const record = readFileSync(join(ROOT, 'libs/games', game.id, 'records/version-1.jsonl'), 'utf8');

    expect(verifyRecord([game], record).match.status).toBe('FINISHED');
    expect(simulate(game, { matches: 1, seed: 'stored', seats: game.seats.min })).toMatchObject({ finished: 1 });
  },
);
