import { SQUARES } from 'chess.js';
import { Grid, Prompt, Slide, useSelection, type ActionOf, type ScreenProps } from 'rollbook/react';
import type game from './game';
import { positionOf } from './rules/position';
import { Piece, PIECE_NAMES } from './screen/piece';
import { Player } from './screen/player';

/** The clocks stand beside the board, in place of the page's own. */
export const omit = ['clocks'];

export default function Screen({ view, seat, events, legalActions, act }: ScreenProps<typeof game>) {
  const position = positionOf(view.fen);
  const selection = useSelection(legalActions, ({ from, to }) => [from, to], act);
  const bottom = seat ?? 0;
  const squares = bottom === 0 ? SQUARES : SQUARES.toReversed();

  function cell(row: number, column: number) {
    const square = squares[row * 8 + column] ?? 'a1';
    const piece = position.get(square);
    const inCheck = piece?.type === 'k' && piece.color === position.turn() && position.inCheck();
    return {
      place: square,
      label: piece ? `${square}: ${piece.color === 'w' ? 'white' : 'black'} ${PIECE_NAMES[piece.type]}` : square,
      caption: (row === 7 ? square.charAt(0) : '') + (column === 0 ? square.charAt(1) : ''),
      highlighted: square === view.last?.from || square === view.last?.to,
      content: piece && (
        <Slide
          from={events.length > 0 && square === view.last?.to ? view.last.from : null}
          className={inCheck ? 'bg-radial from-margin from-40% to-transparent to-75%' : undefined}
        >
          <Piece {...piece} />
        </Slide>
      ),
    };
  }

  return (
    <div className="mx-auto grid w-full max-w-[max(62svh,18rem)] grid-cols-1 gap-2">
      <Player seat={1 - bottom} />
      <Grid label="Board" look="checkered" rows={8} columns={8} cell={cell} {...selection} />
      <Prompt
        title="The pawn becomes a"
        actions={selection.undecided.toReversed()}
        label={({ promotion = 'q' }) => PIECE_NAMES[promotion]}
        onPick={selection.decide}
        onCancel={selection.clear}
      />
      <Player seat={bottom} />
    </div>
  );
}

export function describeAction(action: ActionOf<typeof game>): string {
  return `move from ${action.from} to ${action.to}.`;
}
