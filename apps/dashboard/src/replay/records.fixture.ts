import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const recordFile = (game) => join(__dirname, '../../../../libs/games', game, 'records/version-1.jsonl');
export const recordOf = (game) => readFileSync(recordFile(game), 'utf8');
