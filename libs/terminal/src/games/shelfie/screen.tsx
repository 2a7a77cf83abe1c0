import { shelfie, type ShelfieView } from '@rollbook/shelfie';
import { Box } from 'ink';
import { useKeys } from '../../keys/use-keys';
import { drawing, type GameScreen, type Seated } from '../../match/table';
import { bold, dim, styled } from '../../screen/text';
import { useShell } from '../../session/shell';
import { Frame } from '../../widgets/frame';
import { Lines, Pane, Scroll } from '../../widgets/lines';
import { Page } from '../../widgets/page';
import { boardLines, goalExamples, goalLines, ownShelfLines, scoreLines, shelfLines } from './pictures';
import { useTurn } from './use-turn';

export const shelfieScreen: GameScreen = {
  blurb: 'Pick tiles, and fill your bookshelf',
  keys: [
    ['Arrows, Tab', 'Move the cursor on the board; to the next free tile'],
    ['Space', 'Pick a tile or put it back; a small letter is not free'],
    ['Enter', 'Take the tiles to your shelf; there, drop them'],
    ['← →, ↑ ↓', 'At the shelf: choose the column; change the order'],
    ['Esc', 'One step back'],
    ['N, G', 'A hint from the bot; the goals, with examples'],
  ],
  quiet: ['PersonalGoalDealt'],
  draw: drawing(shelfie.schemas.view, (seated) => <Shelfie {...seated} />),
};

const PANE_COLUMNS = 27;
const TOP_ROWS = 11;

function Shelfie({ table, view }: Seated<ShelfieView>) {
  const { show } = useShell();
  const mine = view.players.find(({ seat }) => seat === table.seat);
  const { picking, drop, hints } = useTurn(table, view, mine);
  useKeys({ g: () => show((close) => <Page title="Goals" lines={goalExamples(view)} close={close} />) });

  const stage =
    view.firstToFill === null
      ? dim(`  turn ${view.turn}, ${view.tilesInBag} in the bag`)
      : styled('  Last round', 'yellow');
  return (
    <Frame title={[bold('Shelfie'), stage]} status={table.status} hints={table.hints(hints)}>
      <Box flexGrow={1} columnGap={1}>
        <Box flexDirection="column" width={2 * PANE_COLUMNS + 2} flexShrink={0}>
          <Box height={TOP_ROWS} flexShrink={0} columnGap={1}>
            <Pane title="Board" width={PANE_COLUMNS}>
              <Lines lines={boardLines(view, picking)} />
            </Pane>
            <Pane title="Goals" width={PANE_COLUMNS + 1}>
              <Lines lines={goalLines(view, mine, PANE_COLUMNS)} />
            </Pane>
          </Box>
          <Box columnGap={1} flexShrink={0}>
            {view.players.map((player) => {
              const plays = player.seat === view.toPlay;
              const name = styled((plays ? '> ' : '') + table.nameOf(player.seat), 'bold', plays && 'yellow');
              const shelf = player === mine ? ownShelfLines(player, drop) : shelfLines(player);
              return (
                <Lines
                  key={player.seat}
                  width={player === mine ? 17 : 12}
                  lines={[name, ...shelf, ...scoreLines(player)]}
                />
              );
            })}
          </Box>
        </Box>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Pane title="Log" flexGrow={1} flexBasis={0}>
            <Scroll lines={table.log} />
          </Pane>
          <Pane title="Chat" flexGrow={1} flexBasis={0}>
            <Scroll lines={table.chat.lines} />
          </Pane>
        </Box>
      </Box>
    </Frame>
  );
}
