import { itemAt } from '../lists';

/** Where the versions of the table's rules differ. A match keeps the version that it started with. */
interface TableRules {
  /** A rated match is aborted when a player's time runs out before their first move. */
  readonly abortsNoShows: boolean;
  /** A match ends once every person in it has resigned or been eliminated. */
  readonly endsWithoutPeople: boolean;
  /** `MatchEnded` ranks the seats that forfeited last, and not as the game does. */
  readonly ranksForfeitsLast: boolean;
  /** Partners share a result. */
  readonly hasTeams: boolean;
  /** Players can offer draws, takebacks and pauses. */
  readonly hasOffers: boolean;
}

const VERSIONS: readonly TableRules[] = [
  { abortsNoShows: false, endsWithoutPeople: false, ranksForfeitsLast: false, hasTeams: false, hasOffers: false },
  { abortsNoShows: true, endsWithoutPeople: true, ranksForfeitsLast: true, hasTeams: true, hasOffers: true },
];

/** The version that new matches start with. */
export const TABLE_VERSION = VERSIONS.length;

export function tableRulesOf({ tableVersion }: { readonly tableVersion: number }): TableRules {
  return itemAt(VERSIONS, tableVersion - 1);
}
