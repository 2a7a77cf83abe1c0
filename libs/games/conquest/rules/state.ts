import { itemAt, range, type Seat, type MatchConfig } from 'rollbook/engine';
import type { Board } from './board';
import { CARDS } from './cards';
import { RULE_SET_CONTENT, TRADE_STEP } from './content';
import { TERRITORIES } from './map/territories';
import type { Options, RuleSet } from './schemas/options';
import type { Battle, Card, Mission } from './schemas/pieces';
import type { Ending, PlayerView } from './schemas/view';

export interface Player {
  readonly status: PlayerView['status'];
  readonly reserve: number;
  readonly hand: readonly Card[];
  readonly trades: number;
  readonly mission: Mission | null;
}

export interface State {
  readonly rules: RuleSet;
  readonly board: Board;
  readonly players: readonly Player[];
  readonly firstSeat: Seat;
  /** Null while placing. */
  readonly currentSeat: Seat | null;
  /** Both count from 1, and are 0 while placing. */
  readonly turn: number;
  readonly round: number;
  readonly capturedThisTurn: boolean;
  readonly lastBattle: Battle | null;
  readonly lastBattleRound: number;
  /** The seats that are out, in the order in which they went. */
  readonly departed: readonly Seat[];
  readonly ending: Ending | null;
}

export function initial({ options, seats }: MatchConfig<Options>): State {
  return {
    rules: options.rules,
    board: TERRITORIES.map((territory) => ({ territory, owner: null, units: 0 })),
    players: seats.map(() => ({ status: 'PLACING', reserve: 0, hand: [], trades: 0, mission: null })),
    firstSeat: 0,
    currentSeat: null,
    turn: 0,
    round: 0,
    capturedThisTurn: false,
    lastBattle: null,
    lastBattleRound: 0,
    departed: [],
    ending: null,
  };
}

export function playerAt(state: State, seat: Seat): Player {
  return itemAt(state.players, seat);
}

/** The seats that are still in the match, in the order of play from a seat on. */
export function seatsInPlay({ players, departed }: State, start: Seat): Seat[] {
  return range(players.length)
    .map((step) => (start + step) % players.length)
    .filter((seat) => !departed.includes(seat));
}

export function eliminated(state: State): Seat[] {
  return state.departed.filter((seat) => playerAt(state, seat).status === 'ELIMINATED');
}

/** 0 for the seat that begins each round, 1 for the next, and so on. */
export function turnPosition(seat: Seat, firstSeat: Seat, seats: number): number {
  return (seat - firstSeat + seats) % seats;
}

export function toAct(state: State): Seat[] {
  if (state.ending) return [];
  if (state.currentSeat !== null) return [state.currentSeat];
  return range(state.players.length).filter((seat) => playerAt(state, seat).status === 'PLACING');
}

/** The deck is whatever nobody holds. It has no order to keep secret, as a card is picked when it is drawn. */
export function deckOf({ players }: State): Card[] {
  const held = new Set(players.flatMap(({ hand }) => hand.map(({ territory }) => territory)));
  return CARDS.filter(({ territory }) => !held.has(territory));
}

export function deckSize({ players }: State): number {
  return players.reduce((left, { hand }) => left - hand.length, CARDS.length);
}

export function captureEarnsCard(state: State): boolean {
  const { cardForEveryCapture } = RULE_SET_CONTENT[state.rules];
  return (cardForEveryCapture || !state.capturedThisTurn) && deckSize(state) > 0;
}

export function nextTradeOf({ trades }: Player): number {
  return (trades + 1) * TRADE_STEP;
}
