import { dungeon, epitaphOf, isFatal, warningOf, type Action, type CharacterView, type View } from '@rollbook/dungeon';
import { counted } from 'rollbook/engine';
import { Box } from 'ink';
import { useState } from 'react';
import { graphql } from '../../generated';
import { clamped } from '../../keys/cursor';
import { useKeys } from '../../keys/use-keys';
import { drawing, type GameScreen, type Seated } from '../../match/table';
import { wrapped } from '../../screen/columns';
import { bold, dim, styled } from '../../screen/text';
import { useSize } from '../../screen/window';
import { useShell } from '../../session/shell';
import { useQuery } from '../../session/use-query';
import { Frame } from '../../widgets/frame';
import { Lines, Pane, Scroll } from '../../widgets/lines';
import { Menu } from '../../widgets/menu';
import { Page } from '../../widgets/page';
import { Backpack } from './backpack';
import { deedsOf } from './deeds';
import { Market } from './market';
import { NewCharacter } from './new-character';
import { mapLines, sheetLines } from './sheet';

const WhoLives = graphql(`
  query WhoLives($id: ID!) {
    match(id: $id) {
      character {
        id
        name
      }
    }
  }
`);

export const dungeonScreen: GameScreen = {
  blurb: 'One life, 32 rooms and a shared market',
  keys: [
    ['↑ ↓, Enter', 'Choose what to do; a digit does it at once'],
    ['A, S', 'Attack the weakest enemy; search the room'],
    ['I', 'The backpack: equip, eat, use, drop, sell, take back'],
    ['B', 'The market, while no enemy is in the room'],
    ['M', 'The rooms that you have seen'],
  ],
  quiet: ['MatchStarted'],
  NewGame: NewCharacter,
  draw: drawing(dungeon.schemas.view, ({ table, view }) =>
    view.character ? (
      <Life table={table} view={view} character={view.character} />
    ) : (
      <Unmade table={table} view={view} />
    ),
  ),
};

/** The top and bottom lines, the sheet, and the titles of two panes. */
const FIXED_ROWS = 6;
const FEWEST_LOG_ROWS = 3;
const ROOM_ROWS = 2;
const DETAIL_ROWS = 4;

function Unmade({ table, view }: Seated<View>) {
  const { show } = useShell();
  useKeys({ enter: table.seat !== null && (() => show((close) => <NewCharacter close={close} />)) });
  return (
    <Frame title={bold('Dungeon')} hints={table.hints(['Enter make the character'])}>
      <Lines margin={1} lines={[`The rolls ${view.rolls.join(', ')} wait for a character.`]} />
    </Frame>
  );
}

function Life({ table, view, character }: Seated<View> & { readonly character: CharacterView }) {
  const { confirm, complain } = useShell();
  const { columns, rows } = useSize();
  const [open, setOpen] = useState<'backpack' | 'market' | 'map' | null>(null);
  const who = useQuery(WhoLives, { id: table.match.id })?.match?.character;
  const { run, death } = view;
  const close = () => setOpen(null);

  function act(action: Action) {
    const warning = warningOf(view, action);
    const title = isFatal(view, action) ? 'This will kill you' : `${action.type} it?`;
    if (warning) confirm(title, `${warning} Do it anyway?`, () => table.act(action));
    else void table.act(action);
  }
  const [weakest] = (run?.room.enemies ?? []).toSorted((one, other) => one.hp - other.hp);
  useKeys({
    i: () => setOpen('backpack'),
    m: run !== null && (() => setOpen('map')),
    ...(table.toAct && {
      a: () => (weakest ? act({ type: 'Attack', enemy: weakest.id }) : complain('There is no enemy here.')),
      s: () => act({ type: 'Search' }),
      b: () => (view.marketOpen ? setOpen('market') : complain('The market is closed while an enemy is in the room.')),
    }),
  });

  const choices = (view.status === 'ALIVE' ? deedsOf(view, character) : []).map(({ action, label, detail }) => ({
    id: JSON.stringify(action),
    label,
    detail,
    choose: table.toAct ? () => act(action) : undefined,
  }));
  const scenery = death
    ? `Here lies ${who?.name ?? 'a character'}, ${epitaphOf(death)}.`
    : (run?.room.description ?? 'Rest, trade and pack for the next run.');
  // One row more, for a choice that has gone from under the cursor.
  const listRows = clamped(choices.length + 1, 1, rows - FIXED_ROWS - ROOM_ROWS - DETAIL_ROWS - FEWEST_LOG_ROWS);
  const standing = run
    ? `Run ${run.number}, ${counted(run.rooms.length, 'room')} seen`
    : `Runs finished: ${character.runsFinished}`;

  return (
    <>
      <Frame
        title={bold(who?.name ?? 'Dungeon')}
        status={dim(`${table.seat === null ? 'Watching. ' : ''}${standing}`)}
        hints={table.hints([
          'Enter do',
          weakest && 'A attack',
          'I backpack',
          view.marketOpen && 'B market',
          run !== null && 'M map',
        ])}
      >
        <Lines lines={sheetLines(character, run)} />
        <Pane
          title={styled(run ? `Room ${run.room.number}: ${run.room.name}` : 'Between runs', 'bold', weakest && 'red')}
        >
          <Lines height={ROOM_ROWS} lines={wrapped(scenery, columns).slice(0, ROOM_ROWS).map(dim)} />
          <Box flexDirection="column" height={listRows + DETAIL_ROWS} flexShrink={0}>
            <Menu key={run?.room.number} choices={choices} height={listRows} empty="" />
          </Box>
        </Pane>
        <Pane title="Log" flexGrow={1} flexBasis={0}>
          <Scroll lines={table.log} />
        </Pane>
      </Frame>
      {open === 'map' && run && <Page title="Map" lines={mapLines(run)} close={close} />}
      {open === 'backpack' && who && (
        <Backpack characterId={who.id} character={character} act={table.toAct ? act : null} close={close} />
      )}
      {open === 'market' && who && <Market characterId={who.id} character={character} close={close} />}
    </>
  );
}
