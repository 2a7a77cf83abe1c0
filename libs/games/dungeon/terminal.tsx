import type { Client } from 'rollbook/client';
import { counted } from 'rollbook/engine';
import {
  bold,
  clamped,
  dim,
  Frame,
  Lines,
  Menu,
  Page,
  Pane,
  Scroll,
  styled,
  useHost,
  useKeys,
  useMatch,
  useQuery,
  useSize,
  wrapped,
  type MenuEntry,
  type ScreenProps,
} from 'rollbook/terminal';
import { Box } from 'ink';
import { useState } from 'react';
import type { Operation } from './operation';
import { epitaphOf, isFatal, warningOf, type Action, type CharacterView, type dungeon } from './rules';
import { Backpack } from './terminal/backpack';
import { Market } from './terminal/market';
import { NewCharacter } from './terminal/new-character';
import { roomActionsOf } from './terminal/room-actions';
import { mapLines, sheetLines } from './terminal/sheet';

const MatchCharacter: Operation<'MatchCharacter'> = /* GraphQL */ `
  query MatchCharacter($id: ID!) {
    match(id: $id) {
      character {
        id
        name
      }
    }
  }
`;

export const keys = [
  ['↑ ↓, Enter', 'Choose what to do; a digit does it at once'],
  ['A, S', 'Attack the weakest enemy; search the room'],
  ['I', 'The backpack: equip, eat, use, drop, sell, take back'],
  ['B', 'The market, while no enemy is in the room'],
  ['M', 'The rooms that you have seen'],
];
export const unlogged = ['MatchStarted'];
export const omit = ['legalActions'];
export const menu: MenuEntry[] = [{ label: 'New character', Dialog: NewCharacter, startsMatch: true }];

export async function matchName(client: Client, id: string) {
  return (await client.request(MatchCharacter, { id })).match?.character?.name;
}

type Props = ScreenProps<typeof dungeon>;

export default function Dungeon(props: Props) {
  const { character } = props.view;
  return character ? <CharacterScreen {...props} character={character} /> : <NoCharacter {...props} />;
}

/** The top and bottom lines, the sheet, and the titles of two panes. */
const FIXED_ROWS = 6;
const FEWEST_LOG_ROWS = 3;
const ROOM_ROWS = 2;
const DETAIL_ROWS = 4;

function NoCharacter({ view, seat }: Props) {
  const [making, setMaking] = useState(false);
  useKeys({ enter: seat !== null && (() => setMaking(true)) });
  return (
    <>
      <Frame status="" hints={['Enter make the character']}>
        <Lines margin={1} lines={[`The rolls ${view.rolls.join(', ')} wait for a character.`]} />
      </Frame>
      {making && <NewCharacter close={() => setMaking(false)} />}
    </>
  );
}

function CharacterScreen({ view, seat, character, act: send }: Props & { readonly character: CharacterView }) {
  const { confirm, showError } = useHost();
  const { id, myTurn, log } = useMatch();
  const { columns, rows } = useSize();
  const [open, setOpen] = useState<'backpack' | 'market' | 'map' | null>(null);
  const who = useQuery(MatchCharacter, { id })?.match?.character;
  const { run, death } = view;
  const close = () => setOpen(null);

  function act(action: Action) {
    const warning = warningOf(view, action);
    const title = isFatal(view, action) ? 'This will kill you' : `${action.type} it?`;
    if (warning) confirm(title, `${warning} Do it anyway?`, () => send(action));
    else void send(action);
  }
  const [weakest] = (run?.room.enemies ?? []).toSorted((one, other) => one.hp - other.hp);
  useKeys({
    i: () => setOpen('backpack'),
    m: run !== null && (() => setOpen('map')),
    ...(myTurn && {
      a: () => (weakest ? act({ type: 'Attack', enemy: weakest.id }) : showError('There is no enemy here.')),
      s: () => act({ type: 'Search' }),
      b: () => (view.marketOpen ? setOpen('market') : showError('The market is closed while an enemy is in the room.')),
    }),
  });

  const choices = (view.status === 'ALIVE' ? roomActionsOf(view, character) : []).map(({ action, label, detail }) => ({
    id: JSON.stringify(action),
    label,
    detail,
    choose: myTurn ? () => act(action) : undefined,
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
        status={dim(`${seat === null ? 'Watching. ' : ''}${standing}`)}
        hints={[
          'Enter do',
          weakest && 'A attack',
          'I backpack',
          view.marketOpen && 'B market',
          run !== null && 'M map',
        ]}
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
          <Scroll lines={log} />
        </Pane>
      </Frame>
      {open === 'map' && run && <Page title="Map" lines={mapLines(run)} close={close} />}
      {open === 'backpack' && who && (
        <Backpack characterId={who.id} character={character} act={myTurn ? act : null} close={close} />
      )}
      {open === 'market' && who && <Market characterId={who.id} character={character} close={close} />}
    </>
  );
}
