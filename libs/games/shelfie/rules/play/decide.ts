import { accept, itemAt, type Decision, type Dice, type Moment, type MatchConfig, type Turn } from 'rollbook/engine';
import { drawTiles } from '../board/bag';
import { anyTilesTouch, occupiedCells } from '../board/board';
import { checkSelection, tilesAt } from '../board/selection';
import { meets } from '../goals/common-goals';
import { COMMON_GOALS } from '../goals/cards';
import { PERSONAL_GOALS } from '../goals/personal-goals';
import { arrangementOf } from '../shelf/arrangement';
import { checkColumn, isFull } from '../shelf/shelf';
import type { ShelfieAction, ShelfieOptions } from './actions';
import type { ShelfieEvent } from './events';
import { evolve } from './evolve';
import { finalScores } from './scoring';
import { holdsToken, initial, tokensLeft, turnPosition, type Ending, type ShelfieState } from './state';

export function setup(config: MatchConfig<ShelfieOptions>, { dice }: Moment): ShelfieEvent[] {
  const seats = config.seats.length;
  const chair = dice.between(0, seats - 1);
  const commonGoals = dice.shuffle(COMMON_GOALS).slice(0, config.options.commonGoals);
  const personalGoals = dice.shuffle(PERSONAL_GOALS).slice(0, seats);
  return [
    { type: 'TableSet', chair, commonGoals },
    ...personalGoals.map((goal, seat): ShelfieEvent => ({ type: 'PersonalGoalDealt', seat, goal })),
    ...refill(initial(config), dice),
  ];
}

export function decide(state: ShelfieState, { tiles, column }: ShelfieAction, turn: Turn): Decision<ShelfieEvent> {
  const { seat, dice } = turn;
  const { shelf } = itemAt(state.players, seat);
  const refusal = checkSelection(state.board, shelf, tiles) ?? checkColumn(shelf, column, tiles.length);
  if (refusal) return refusal;

  const taken: ShelfieEvent = { type: 'TilesTaken', seat, tiles: tilesAt(state.board, tiles), column };
  const shelved = evolve(state, taken);
  return acceptAndSettle(state, [taken, ...rewards(shelved, turn), ...refill(shelved, dice)]);
}

export function resign(state: ShelfieState, { seat }: Turn): Decision<ShelfieEvent> {
  return acceptAndSettle(state, [{ type: 'SeatWithdrew', seat }]);
}

function rewards(state: ShelfieState, { seat }: Turn): ShelfieEvent[] {
  const player = itemAt(state.players, seat);
  const shelf = arrangementOf(player.shelf);
  const tokens = state.commonGoals
    .filter((goal) => !holdsToken(player, goal) && meets(shelf, goal))
    .map((goal): ShelfieEvent => ({ type: 'TokenWon', seat, goal, points: itemAt(tokensLeft(state, goal), 0) }));
  return state.firstToFill === null && isFull(player.shelf) ? [...tokens, { type: 'LastRoundBegan', seat }] : tokens;
}

function refill({ board, bag, players }: ShelfieState, dice: Dice): ShelfieEvent[] {
  if (anyTilesTouch(board) || bag.length === 0) return [];
  return [{ type: 'BoardFilled', tiles: drawTiles(bag, board, players.length, dice) }];
}

/** Adds the final scores when the events end the match. */
function acceptAndSettle(before: ShelfieState, events: readonly ShelfieEvent[]): Decision<ShelfieEvent> {
  const after = events.reduce(evolve, before);
  const ending = endingOf(before, after);
  return ending ? accept(...events, { type: 'ShelvesScored', ending, scores: finalScores(after) }) : accept(...events);
}

function endingOf(before: ShelfieState, after: ShelfieState): Ending | null {
  if (after.players.filter(({ resigned }) => !resigned).length === 1) return 'RESIGNATION';
  const roundIsOver = turnPosition(after, after.toPlay) < turnPosition(before, before.toPlay);
  if (after.firstToFill !== null && roundIsOver) return 'SHELF_FILLED';
  if (after.bag.length === 0 && occupiedCells(after.board).length === 0) return 'OUT_OF_TILES';
  return null;
}
