import { Frame, Lines, Scroll, useKeys, useMatch, useSize, type ScreenProps } from 'rollbook/terminal';
import { Box } from 'ink';
import { useState } from 'react';
import { textMap, type conquest } from './rules';
import { Cards } from './terminal/cards';
import { mapLines } from './terminal/map';
import { cursorLine, diceLine, headline, playerLine } from './terminal/panels';
import { useOrders } from './terminal/use-orders';

export const keys = [
  ['Arrows, Tab', 'Move the cursor; to your next territory or target'],
  ['P, R', 'Place one unit; place several'],
  ['Enter', 'Choose where from; then roll against an enemy, or move'],
  ['B', 'Blitz: roll until it falls or you cannot go on'],
  ['T, E', 'Your cards, trades and mission; end your turn'],
  ['/', 'Type: place ald 3, attack ald bri, move ald har 2, end'],
];
export const unlogged = ['MissionDealt'];
export const omit = ['legalActions'];

const PLAYER_COLUMNS = 39;
/** Below this the log may have a single row, where a wrapped sentence would show only its tail. */
const ROWS_FOR_WHOLE_SENTENCES = 26;

export default function Conquest({ view, seat, act }: ScreenProps<typeof conquest>) {
  const { out, nameOf, logAndChat } = useMatch();
  const { rows } = useSize();
  const mine = out ? undefined : view.players.find((player) => player.seat === seat);
  const [showsCards, setShowsCards] = useState(false);
  useKeys({ t: mine && (() => setShowsCards(true)) });
  const { pointing, hints } = useOrders(view, mine, act);
  return (
    <>
      <Frame title={headline(view, mine)} hints={hints}>
        <Lines width={textMap().width} lines={mapLines(view.board, pointing)} />
        <Box flexWrap="wrap" flexShrink={0} columnGap={1}>
          {view.players.map((player) => (
            <Lines key={player.seat} width={PLAYER_COLUMNS} lines={[playerLine(view, player, nameOf(player.seat))]} />
          ))}
        </Box>
        <Lines lines={[cursorLine(view, pointing), ...(view.lastBattle ? [diceLine(view.lastBattle)] : [])]} />
        <Scroll lines={logAndChat} cut={rows < ROWS_FOR_WHOLE_SENTENCES} />
      </Frame>
      {showsCards && mine && <Cards view={view} player={mine} act={act} close={() => setShowsCards(false)} />}
    </>
  );
}
