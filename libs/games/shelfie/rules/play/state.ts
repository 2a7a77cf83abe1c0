import { range, type Seat, type MatchConfig } from 'rollbook/engine';
import { z } from 'zod';
import type { Bag } from '../board/bag';
import { EMPTY_BOARD, type Board } from '../board/board';
import { tokensFor } from '../goals/common-goals';
import type { CommonGoal } from '../goals/cards';
import { EMPTY_SHELF, type Shelf } from '../shelf/shelf';
import { ALL_TILES } from '../tiles';

const ENDINGS = ['SHELF_FILLED', 'OUT_OF_TILES', 'RESIGNATION'] as const;
export type Ending = (typeof ENDINGS)[number];
export const endingSchema = z.enum(ENDINGS).meta({ title: 'Ending', description: 'Why a match ended.' });

export interface Player {
  readonly shelf: Shelf;
  /** Null until it is dealt. */
  readonly personalGoal: number | null;
  readonly tokens: readonly { readonly goal: CommonGoal; readonly points: number }[];
  readonly resigned: boolean;
}

export interface ShelfieState {
  readonly board: Board;
  readonly bag: Bag;
  readonly commonGoals: readonly CommonGoal[];
  readonly players: readonly Player[];
  readonly chair: Seat;
  readonly toPlay: Seat;
  /** Counted from 1, one for each seat's turn. */
  readonly turn: number;
  readonly firstToFill: Seat | null;
  readonly ending: Ending | null;
}

export function initial({ seats }: MatchConfig<unknown>): ShelfieState {
  return {
    board: EMPTY_BOARD,
    bag: ALL_TILES,
    commonGoals: [],
    players: seats.map(() => ({ shelf: EMPTY_SHELF, personalGoal: null, tokens: [], resigned: false })),
    chair: 0,
    toPlay: 0,
    turn: 1,
    firstToFill: null,
    ending: null,
  };
}

/** 0 for the chair, 1 for the seat after it, and so on. */
export function turnPosition({ chair, players }: ShelfieState, seat: Seat): number {
  return (seat - chair + players.length) % players.length;
}

/** The next seat that has not resigned. */
export function seatAfter({ players }: ShelfieState, seat: Seat): Seat {
  const following = range(players.length).map((step) => (seat + 1 + step) % players.length);
  return following.find((next) => players[next]?.resigned === false) ?? seat;
}

export function holdsToken({ tokens }: Pick<Player, 'tokens'>, goal: CommonGoal): boolean {
  return tokens.some((token) => token.goal === goal);
}

/** Top first. */
export function tokensLeft({ players }: ShelfieState, goal: CommonGoal): number[] {
  return tokensFor(players.length).slice(players.filter((player) => holdsToken(player, goal)).length);
}
