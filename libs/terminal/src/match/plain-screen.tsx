import { Box } from 'ink';
import { use, useState } from 'react';
import { MatchChromeContext, type MatchInfo } from '../game-screen/match-info';
import { clamped } from '../keys/cursor';
import { useKeys } from '../keys/use-keys';
import { wrapped } from '../screen/columns';
import { bold, styled } from '../screen/text';
import { useSize } from '../screen/window';
import { useShell } from '../session/shell';
import { Frame } from '../widgets/frame';
import { Lines, Pane, Scroll } from '../widgets/lines';
import { Menu } from '../widgets/menu';
import { parseNumber } from '../widgets/numbers';
import { MOST_NUMBERED } from '../widgets/use-digits';
import { actionRows, type ActionRow } from './plain-actions';
import { fitsIn, pictureLines } from './plain-picture';
import type { FollowedMatch } from './use-followed-match';

/** For the actions and the log: beside a narrow picture, or else under it. */
const SIDE_COLUMNS = 32;
const LOWER_ROWS = 9;
const MOST_FAILURE_ROWS = 3;

interface Props {
  readonly followed: FollowedMatch;
  readonly info: Pick<MatchInfo, 'nameOf' | 'logAndChat'>;
  /** What the game's own screen threw. */
  readonly failure: string | null;
}

/** For any game: the server's text picture, its legal actions as a menu, and the log. */
export function PlainScreen({ followed: { match, actedAt, send }, info, failure }: Props) {
  const { ask, attempt, showError } = useShell();
  const { title, status, hints } = use(MatchChromeContext);
  const { columns, rows } = useSize();
  const source = match.text?.split('\n') ?? [];
  const warning =
    failure === null ? [] : wrapped(`! Its screen failed: ${failure}`, columns).slice(0, MOST_FAILURE_ROWS);
  const bodyRows = rows - 2 - warning.length;
  const beside = fitsIn(source, columns - SIDE_COLUMNS - 1);
  const width = beside ? columns - SIDE_COLUMNS : columns;
  const picture = pictureLines(source, width - 1);
  const height = beside ? bodyRows : bodyRows - LOWER_ROWS;
  const hidden = Math.max(0, picture.length - height);
  const [top, setTop] = useState(0);

  const act = (action: unknown) => attempt(() => send(action));
  function choose({ action, number }: ActionRow) {
    if (number) {
      const submit = (text: string) => attempt(() => send({ ...action, [number.field]: parseNumber(text, 'That') }));
      ask({ label: number.question, submit });
    } else void act(action);
  }
  function typed(text: string) {
    try {
      return act(JSON.parse(text));
    } catch {
      showError('Give an action as JSON, such as {"type":"Pass"}.');
      return false;
    }
  }
  // Also out of turn, or the Enter after a typed action would play from the menu if the turn began meanwhile.
  const mayType = match.seat != null && match.status === 'ACTIVE';
  useKeys({
    '/': mayType && (() => ask({ label: 'Action:', submit: typed })),
    tab: () => setTop(top >= hidden ? 0 : clamped(top + height, 0, hidden)),
  });

  const choices = actionRows(match.legalActions ?? [], info.nameOf).map((row) => ({
    ...row,
    choose: () => choose(row),
  }));
  const menuRows = beside ? MOST_NUMBERED : LOWER_ROWS - 1;
  return (
    <Frame
      title={bold(title)}
      status={status}
      hints={[hidden > 0 && 'Tab more of the picture', ...hints(['Enter play', '/ type'])]}
    >
      <Lines lines={warning.map((line) => styled(line, 'red'))} />
      <Box flexDirection={beside ? 'row' : 'column'} height={bodyRows}>
        <Lines height={height} width={width} lines={picture.slice(Math.min(top, hidden)).slice(0, height)} />
        <Box flexDirection={beside ? 'column' : 'row'} flexGrow={1} flexBasis={0} columnGap={1}>
          <Pane title="Actions" width={beside ? SIDE_COLUMNS : Math.floor(columns / 2)}>
            <Menu key={actedAt} choices={choices} height={menuRows} empty="Nothing to do now." />
          </Pane>
          <Pane title="Log" flexGrow={1} flexBasis={0}>
            <Scroll lines={info.logAndChat} />
          </Pane>
        </Box>
      </Box>
    </Frame>
  );
}
