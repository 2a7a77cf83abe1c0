/** The source of a page with a rook on a board, a hand and dice. It writes each action that is played. */
export const WIDGETS_PAGE = `
  import { useState } from 'react';
  import { DiceRow, Grid, Hand, Page, Prompt, Slide, useSelection } from 'rollbook/react';

  const MOVES = [
    { type: 'Move', from: 0, to: 1 },
    { type: 'Move', from: 0, to: 6, crown: 'gold' },
    { type: 'Move', from: 0, to: 6, crown: 'iron' },
  ];

  export default function Widgets() {
    const [played, setPlayed] = useState([]);
    const act = (action) => setPlayed([...played, action]);
    const moved = played.findLast(({ type }) => type === 'Move');
    const board = useSelection(MOVES, ({ from, to }) => [from, to], act);
    const hand = useSelection([{ type: 'Play', card: 'QS' }], ({ card }) => [card], act);
    const bids = Array.from({ length: 21 }, (_, amount) => ({ type: 'Bid', amount }));
    const cell = (row, column) => ({
      place: row * 3 + column,
      label: 'Square ' + (row * 3 + column),
      content: row * 3 + column === (moved?.to ?? 0) && <Slide from={moved?.from}>♜</Slide>,
    });
    return (
      <Page title="Widgets">
        <Grid label="Board" look="checkered" rows={3} columns={3} cell={cell} {...board} />
        <Prompt title="Crown" actions={board.undecided} label={({ crown }) => crown} onPick={board.decide} onCancel={board.clear} />
        <Hand label="Hand" cards={['QS', '10H']} {...hand} />
        <Hand label="Rival" cards={2} />
        <DiceRow label="Dice" faces={[2, 5]} clickable={[1]} onPick={(die) => act({ type: 'Hold', die })} />
        <Prompt title="Your bid" actions={bids} onPick={act} />
        <output className="wrap-anywhere">{JSON.stringify(played)}</output>
      </Page>
    );
  }`;
