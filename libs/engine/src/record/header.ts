import type { Terms } from '../match/events';
import { numberedSeats, type SeatNames } from '../viewer';
import { checksumOf, type RecordHeader } from './format';

/** Records have had a checksum since this version of the table's rules. */
const CHECKSUMS_SINCE = 2;

/** Why a header cannot be that of a match with these terms, or null if it can. */
export function headerFault(header: RecordHeader, terms: Terms): string | null {
  const { players, checksum } = header;
  if (terms.id !== header.match || terms.game !== header.game || terms.commitment !== header.commitment) {
    return 'the header is that of another match.';
  }
  if ((checksum !== undefined || terms.tableVersion >= CHECKSUMS_SINCE) && checksum !== checksumOf(terms)) {
    return "the match's id, accounts or terms do not fit the header's checksum, so one of them was edited.";
  }
  if (players.length !== terms.seats.length) {
    return `the match has ${terms.seats.length} seats, but the header has names for ${players.length}.`;
  }
  const renamedBot = terms.seats.findIndex(
    ({ account }, seat) =>
      account === null && players[seat] !== `Bot ${seat + 1}` && players[seat] !== numberedSeats(seat),
  );
  return renamedBot < 0 ? null : `a bot played seat ${renamedBot}, but the header gives it a player's name.`;
}

/** The names that a header claims, each on one line. Nothing proves them. */
export function claimedNames({ players }: RecordHeader): SeatNames {
  return (seat) => players[seat]?.replace(/\s+/g, ' ') ?? numberedSeats(seat);
}
