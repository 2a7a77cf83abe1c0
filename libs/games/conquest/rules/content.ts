import type { RuleSet } from './schemas/options';

/** The numbers that depend on how many play. */
interface TableContent {
  /** Further reserve at set-up by turn position, where the rule set gives it. */
  readonly compensation: readonly number[];
  readonly missions: {
    readonly regions: number;
    readonly territories: number;
    /** Whether missions to eliminate a player are dealt. Not in a duel, where that would be the same as conquest. */
    readonly elimination: boolean;
  };
}

interface RuleSetContent {
  readonly cardForEveryCapture: boolean;
  readonly income: { readonly least: number; readonly territoriesPerUnit: number } | null;
  readonly compensates: boolean;
}

export const RULE_SET_CONTENT: Readonly<Record<RuleSet, RuleSetContent>> = {
  ORIGINAL: { cardForEveryCapture: true, income: null, compensates: false },
  BALANCED: { cardForEveryCapture: false, income: { least: 3, territoriesPerUnit: 3 }, compensates: true },
};

const BY_SEATS: Readonly<Record<number, TableContent>> = {
  2: { compensation: [0, 9], missions: { regions: 5, territories: 29, elimination: false } },
  3: { compensation: [0, 2, 4], missions: { regions: 4, territories: 26, elimination: true } },
  4: { compensation: [0, 1, 3, 4], missions: { regions: 3, territories: 22, elimination: true } },
};

export const RESERVE_PER_TERRITORY = 2;
/** Each of a player's trades gives this many units more than its last. */
export const TRADE_STEP = 5;
export const CARD_BONUS = 2;
export const QUIET_ROUNDS_TO_PEACE = 10;

export function contentForSeats(seats: number): TableContent {
  const content = BY_SEATS[seats];
  if (!content) throw new RangeError(`Conquest cannot be played with ${seats} seats.`);
  return content;
}
