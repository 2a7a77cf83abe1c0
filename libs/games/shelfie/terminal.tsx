import {
  bold,
  dim,
  Frame,
  Lines,
  Page,
  Pane,
  Scroll,
  styled,
  useKeys,
  useMatch,
  type ScreenProps,
} from 'rollbook/terminal';
import { Box } from 'ink';
import { useState } from 'react';
import type { shelfie } from './rules';
import { boardLines, goalExamples, goalLines, ownShelfLines, scoreLines, shelfLines } from './terminal/pictures';
import { useTurn } from './terminal/use-turn';

export const keys = [
  ['Arrows, Tab', 'Move the cursor on the board; to the next free tile'],
  ['Space', 'Pick a tile or put it back; a small letter is not free'],
  ['Enter', 'Take the tiles to your shelf; there, drop them'],
  ['← →, ↑ ↓', 'At the shelf: choose the column; change the order'],
  ['Esc', 'One step back'],
  ['N, G', 'A hint from the bot; the goals, with examples'],
];
export const unlogged = ['PersonalGoalDealt'];
export const omit = ['legalActions'];

const PANE_COLUMNS = 27;
const TOP_ROWS = 11;

export default function Shelfie({ view, seat, act }: ScreenProps<typeof shelfie>) {
  const { nameOf, log, chat } = useMatch();
  const [showsGoals, setShowsGoals] = useState(false);
  const mine = view.players.find((player) => player.seat === seat);
  const { picking, drop, hints } = useTurn(view, mine, act);
  useKeys({ g: () => setShowsGoals(true) });

  const stage =
    view.firstToFill === null
      ? dim(`  turn ${view.turn}, ${view.tilesInBag} in the bag`)
      : styled('  Last round', 'yellow');
  return (
    <>
      <Frame title={[bold('Shelfie'), stage]} hints={hints}>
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
                const name = styled((plays ? '> ' : '') + nameOf(player.seat), 'bold', plays && 'yellow');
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
              <Scroll lines={log} />
            </Pane>
            <Pane title="Chat" flexGrow={1} flexBasis={0}>
              <Scroll lines={chat} />
            </Pane>
          </Box>
        </Box>
      </Frame>
      {showsGoals && <Page title="Goals" lines={goalExamples(view)} close={() => setShowsGoals(false)} />}
    </>
  );
}
