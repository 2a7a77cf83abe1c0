import { runFor } from '@rollbook/guard';
import { readLine, UnreadableLine, verifyRecord, type Game, type Line } from 'rollbook/engine';
import { Refused } from './refused';

const VERIFY_LIMIT_MS = 10_000;

/** The line in a file. For a record, its note says whether these rules lead to what the server stored. */
export function openedLine(text: string, game: Game | undefined): Line {
  try {
    const line = readLine(text);
    const isRecord = line.secret !== undefined && text.slice(0, 200).includes('"rollbook-record"');
    return isRecord && game ? { ...line, note: `The record of match ${line.seed}. ${verdictOn(text, game)}` } : line;
  } catch (error) {
    throw error instanceof UnreadableLine ? new Refused(error.message) : error;
  }
}

function verdictOn(record: string, game: Game): string {
  try {
    // Without its build, the answer names the difference and not only the builds.
    const verified = runFor(VERIFY_LIMIT_MS, () => verifyRecord([{ ...game, build: undefined }], record));
    return verified ? 'When it was opened, these rules led to the same events.' : '';
  } catch (error) {
    return `When it was opened, these rules led to other events. ${error instanceof Error ? error.message : ''}`;
  }
}
