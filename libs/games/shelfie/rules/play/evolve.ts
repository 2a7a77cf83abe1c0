import { updateAt, type Seat } from 'rollbook/engine';
import { withoutTile } from '../board/bag';
import { withCell } from '../board/board';
import { dropTiles } from '../shelf/shelf';
import type { ShelfieEvent } from './events';
import { seatAfter, type Player, type ShelfieState } from './state';

export function evolve(state: ShelfieState, event: ShelfieEvent): ShelfieState {
  switch (event.type) {
    case 'TableSet':
      return { ...state, chair: event.chair, toPlay: event.chair, commonGoals: event.commonGoals };
    case 'PersonalGoalDealt':
      return withPlayer(state, event.seat, () => ({ personalGoal: event.goal }));
    case 'BoardFilled':
      return {
        ...state,
        board: event.tiles.reduce((board, { cell, tile }) => withCell(board, cell, tile), state.board),
        bag: event.tiles.reduce((bag, { tile }) => withoutTile(bag, tile), state.bag),
      };
    case 'TilesTaken': {
      const tiles = event.tiles.map(({ tile }) => tile);
      return passTurn({
        ...withPlayer(state, event.seat, ({ shelf }) => ({ shelf: dropTiles(shelf, event.column, tiles) })),
        board: event.tiles.reduce((board, { cell }) => withCell(board, cell, null), state.board),
      });
    }
    case 'TokenWon': {
      const { seat, goal, points } = event;
      return withPlayer(state, seat, ({ tokens }) => ({ tokens: [...tokens, { goal, points }] }));
    }
    case 'LastRoundBegan':
      return { ...state, firstToFill: event.seat };
    case 'SeatWithdrew': {
      const withdrawn = withPlayer(state, event.seat, () => ({ resigned: true }));
      return event.seat === state.toPlay ? passTurn(withdrawn) : withdrawn;
    }
    case 'ShelvesScored':
      return { ...state, ending: event.ending };
  }
}

function passTurn(state: ShelfieState): ShelfieState {
  return { ...state, toPlay: seatAfter(state, state.toPlay), turn: state.turn + 1 };
}

function withPlayer(state: ShelfieState, seat: Seat, change: (player: Player) => Partial<Player>): ShelfieState {
  return { ...state, players: updateAt(state.players, seat, (player) => ({ ...player, ...change(player) })) };
}
