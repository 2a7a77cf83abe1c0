import { itemAt, type Seat } from 'rollbook/engine';
import { holdingAt, type Board } from './board';
import { TERRITORIES } from './map/territories';
import { CARDS_IN_A_SET } from './schemas/actions';
import { CARD_KINDS, type Card } from './schemas/pieces';

/** The kinds take turns, which gives 11 infantry, 11 cavalry and 10 artillery. */
export const CARDS: readonly Card[] = TERRITORIES.map((territory, index) => ({
  territory,
  kind: itemAt(CARD_KINDS, index % CARD_KINDS.length),
}));

/** Three cards of one kind, or one of each kind. */
export function isSet(cards: readonly Card[]): boolean {
  const kinds = new Set(cards.map(({ kind }) => kind)).size;
  return cards.length === CARDS_IN_A_SET && (kinds === 1 || kinds === CARD_KINDS.length);
}

/** For each pattern that the hand allows, the set that shows most of the seat's own territories; the best first. */
export function bestSets(hand: readonly Card[], board: Board, seat: Seat): Card[][] {
  if (hand.length < CARDS_IN_A_SET) return [];
  const owned = (...cards: Card[]) =>
    cards.filter(({ territory }) => holdingAt(board, territory).owner === seat).length;
  const ownedFirst = hand.toSorted((one, other) => owned(other) - owned(one));
  const byKind = CARD_KINDS.map((kind) => ownedFirst.filter((card) => card.kind === kind));
  return [...byKind.map((cards) => cards.slice(0, CARDS_IN_A_SET)), byKind.flatMap((cards) => cards.slice(0, 1))]
    .filter(isSet)
    .sort((one, other) => owned(...other) - owned(...one));
}
