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

export interface Content {
  readonly ruleSets: Readonly<Record<RuleSet, RuleSetContent>>;
  readonly bySeats: Readonly<Record<number, TableContent>>;
  readonly reservePerTerritory: number;
  /** Each of a player's trades gives this many units more than its last. */
  readonly tradeStep: number;
  readonly cardBonus: number;
  readonly quietRoundsToPeace: number;
}

/** By rules version. A stored match depends on its table, so a change is a new version. */
const CONTENT: Readonly<Record<number, Content>> = {
  1: {
    ruleSets: {
      ORIGINAL: { cardForEveryCapture: true, income: null, compensates: false },
      BALANCED: { cardForEveryCapture: false, income: { least: 3, territoriesPerUnit: 3 }, compensates: true },
    },
    bySeats: {
      2: { compensation: [0, 9], missions: { regions: 5, territories: 29, elimination: false } },
      3: { compensation: [0, 2, 4], missions: { regions: 4, territories: 26, elimination: true } },
      4: { compensation: [0, 1, 3, 4], missions: { regions: 3, territories: 22, elimination: true } },
    },
    reservePerTerritory: 2,
    tradeStep: 5,
    cardBonus: 2,
    quietRoundsToPeace: 10,
  },
};

export function contentOf({ rulesVersion }: { readonly rulesVersion: number }): Content {
  const content = CONTENT[rulesVersion];
  if (!content) throw new RangeError(`Conquest has no rules version ${rulesVersion}.`);
  return content;
}

export function contentForSeats({ bySeats }: Content, seats: number): TableContent {
  const content = bySeats[seats];
  if (!content) throw new RangeError(`Conquest cannot be played with ${seats} seats.`);
  return content;
}
