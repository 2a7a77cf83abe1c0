import { claimedNames, counted, describeAbort, describeOutcome, Discrepancy } from 'rollbook/engine';
import { RecordVerifier, UnreadableRecord, type Match, type SeatNames, type VerifiedRecord } from 'rollbook/engine';
import { Failure, UNUSABLE } from './failure';
import type { GameFlags } from './flags';
import { loadGamesOfRecords } from './games';
import { print, tell } from './output';
import { linesOf } from './text-file';

export async function verify(file: string, { commitment, game }: GameFlags & { commitment?: string }): Promise<void> {
  const games = await loadGamesOfRecords({ game });
  const verifier = new RecordVerifier(games, commitment);
  try {
    for await (const line of linesOf(file)) verifier.read(line);
    print(summaryOf(verifier.end()));
    if (!commitment) tell('To tie it to the commitment that was shown before the match, pass that as --commitment.');
  } catch (error) {
    if (error instanceof UnreadableRecord) throw new Failure(`${file}: ${error.message}`, UNUSABLE);
    if (!(error instanceof Discrepancy)) throw error;
    print(`Not sound. ${error.message}`);
    process.exitCode = 1;
  }
}

function summaryOf({ header, game, match }: VerifiedRecord): string {
  const nameOf = claimedNames(header);
  return [
    `Sound. All ${counted(match.version, 'event')} follow from the commitment and the recorded actions.`,
    `  match       ${header.match.replace(/\s+/g, ' ')} (${game.title})`,
    `  result      ${resultOf(match, (seat) => `${nameOf(seat)} (seat ${seat})`)}`,
    `  commitment  ${header.commitment}`,
    "The names and the match's id are unproven: they are only what the file says.",
  ].join('\n');
}

function resultOf({ outcome, abortReason, forfeited, attendance }: Match, nameOf: SeatNames): string {
  if (outcome) return `${outcome.reason}. ${describeOutcome(outcome, forfeited, nameOf)}`;
  if (!abortReason) return 'none';
  const resigned = forfeited.filter((seat) => attendance[seat]?.resigned);
  return `${abortReason}. ${describeAbort({ reason: abortReason, forfeited, resigned }, nameOf)}`;
}
