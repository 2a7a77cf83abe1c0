import { conquest, textMap, type ConquestView } from '@rollbook/conquest';
import { Box } from 'ink';
import { isViewerOut } from '../../match/status';
import { drawing, type GameScreen, type Seated } from '../../match/table';
import { useSize } from '../../screen/window';
import { Frame } from '../../widgets/frame';
import { Lines, Scroll } from '../../widgets/lines';
import { mapLines } from './map';
import { cursorLine, diceLine, headline, playerLine } from './panels';
import { useOrders } from './use-orders';

export const conquestScreen: GameScreen = {
  blurb: 'Take the map with dice and cards',
  keys: [
    ['Arrows, Tab', 'Move the cursor; to your next territory or target'],
    ['P, R', 'Place one unit; place several'],
    ['Enter', 'Choose where from; then roll against an enemy, or move'],
    ['B', 'Blitz: roll until it falls or you cannot go on'],
    ['T, E', 'Your cards, trades and mission; end your turn'],
    ['/', 'Type: place ald 3, attack ald bri, move ald har 2, end'],
  ],
  quiet: ['MissionDealt'],
  draw: drawing(conquest.schemas.view, (seated) => <Conquest {...seated} />),
};

const PLAYER_COLUMNS = 39;
/** Below this the log may have a single row, where a wrapped sentence would show only its tail. */
const ROWS_FOR_WHOLE_SENTENCES = 26;

function Conquest({ table, view }: Seated<ConquestView>) {
  const { rows } = useSize();
  const mine = isViewerOut(table.match) ? undefined : view.players.find(({ seat }) => seat === table.seat);
  const { pointing, hints } = useOrders(table, view, mine);
  return (
    <Frame title={headline(view, mine)} status={table.status} hints={table.hints(hints)}>
      <Lines width={textMap().width} lines={mapLines(view.board, pointing)} />
      <Box flexWrap="wrap" flexShrink={0} columnGap={1}>
        {view.players.map((player) => (
          <Lines
            key={player.seat}
            width={PLAYER_COLUMNS}
            lines={[playerLine(view, player, table.nameOf(player.seat))]}
          />
        ))}
      </Box>
      <Lines lines={[cursorLine(view, pointing), ...(view.lastBattle ? [diceLine(view.lastBattle)] : [])]} />
      <Scroll lines={table.logAndChat} cut={rows < ROWS_FOR_WHOLE_SENTENCES} />
    </Frame>
  );
}
