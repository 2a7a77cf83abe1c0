import { Box } from 'ink';
import { useState } from 'react';
import { graphql } from '../generated';
import { clamped } from '../keys/cursor';
import { useKeys } from '../keys/use-keys';
import type { Table } from '../match/table';
import { bold, dim, type Line } from '../screen/text';
import { useSize } from '../screen/window';
import { titled } from '../screen/words';
import { useShell } from '../session/shell';
import { useQuery } from '../session/use-query';
import { Frame } from '../widgets/frame';
import { Lines, Pane, Scroll } from '../widgets/lines';
import { Menu } from '../widgets/menu';

const PlainMatch = graphql(`
  query PlainMatch($id: ID!) {
    match(id: $id) {
      version
      text
      legalActions
    }
  }
`);

const LOWER_ROWS = 9;

/** For any game: the server's text picture, and its legal actions as a menu. */
export function PlainScreen({ table, title }: { readonly table: Table; readonly title: string }) {
  const { ask, complain } = useShell();
  const { id, version } = table.match;
  const plain = useQuery(PlainMatch, { id }, { version })?.match;
  const picture = plain?.text.split('\n') ?? [];
  const height = useSize().rows - 2 - LOWER_ROWS;
  const hidden = Math.max(0, picture.length - height);
  const [top, setTop] = useState(0);

  function typed(text: string) {
    try {
      return table.act(JSON.parse(text));
    } catch {
      complain('Give an action as JSON, such as {"type":"Pass"}.');
      return false;
    }
  }
  // Not only in turn: the menu may learn of a turn first, and the Enter after a typed action would then play from it.
  const mayType = table.seat !== null && table.match.status === 'ACTIVE';
  useKeys({
    '/': mayType && (() => ask({ label: 'Action:', submit: typed })),
    tab: () => setTop(top >= hidden ? 0 : clamped(top + height, 0, hidden)),
  });

  const choices = (plain?.legalActions ?? []).map((action) => ({
    id: JSON.stringify(action),
    label: actionLabel(action),
    choose: () => table.act(action),
  }));
  return (
    <Frame
      title={bold(title)}
      status={table.status}
      hints={[hidden > 0 && 'Tab more of the picture', ...table.hints(['Enter play', '/ type'])]}
    >
      <Lines height={height} lines={picture.slice(Math.min(top, hidden)).slice(0, height)} />
      <Box height={LOWER_ROWS} columnGap={1}>
        <Pane title="Actions" flexGrow={1} flexBasis={0}>
          <Menu choices={choices} height={LOWER_ROWS - 1} empty="Nothing to do now." />
        </Pane>
        <Pane title="Log" flexGrow={1} flexBasis={0}>
          <Scroll lines={table.logAndChat} />
        </Pane>
      </Box>
    </Frame>
  );
}

function actionLabel(action: unknown): Line {
  const fields: [string, unknown][] = typeof action === 'object' && action !== null ? Object.entries(action) : [];
  const words = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return [
    ...fields.filter(([name]) => name === 'type').map(([, type]) => titled(words(type))),
    ...fields.filter(([name]) => name !== 'type').flatMap(([name, value]) => [dim(` ${name} `), words(value)]),
  ];
}
