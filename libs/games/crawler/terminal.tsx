import { wordsOf } from 'rollbook/engine';
import {
  bold,
  dim,
  Frame,
  Lines,
  Modal,
  Pane,
  Scroll,
  useHost,
  useKeys,
  useMatch,
  type ScreenProps,
  type Styled,
} from 'rollbook/terminal';
import { Box } from 'ink';
import { useState } from 'react';
import { selectedMonster, type crawler } from './rules';
import { CrawlerDialog, type Topic } from './terminal/dialogs';
import { monsterInfo, inspectablesOf, type Inspectable } from './terminal/inspectables';
import { roomLines } from './terminal/room';
import { sheetLines } from './terminal/sheet';
import { travel } from './terminal/travel';
import { useActions } from './terminal/use-actions';
import { useMonstersTurn } from './terminal/use-monsters-turn';

export const keys = [
  ['Arrows', 'Step; or attack, open, trade or go through'],
  ['K, Tab', 'Attack the selected monster; select the next one'],
  ['O, A, B', 'Open a chest; take a door; trade with a vendor'],
  ['P, R', 'Drink a potion; raise a stat after a level-up'],
  ['L, S', 'Swap a weapon; discard one'],
  ['I', 'Inspect what is in the room; then Enter walks to it'],
  ['M', 'The rooms of this level'],
  ['Z', 'End the turn. Monsters can strike the cells marked :'],
];
export const unlogged = ['Stepped', 'MonsterSelected', 'MatchStarted'];
export const omit = ['legalActions'];

const ROOM_COLUMNS = 48;
const INFO_ROWS = 4;

export default function Crawler({ view, seat, events }: ScreenProps<typeof crawler>) {
  const { myTurn, log, send } = useMatch<typeof crawler>();
  const { attempt } = useHost();
  const { room, player } = view;
  const [topic, setTopic] = useState<Topic | null>(null);
  const [inspected, setInspected] = useState<number | null>(null);
  const frame = useMonstersTurn(view, events);
  const { act, hints } = useActions(view, setTopic);
  useKeys({ i: () => setInspected(0), m: () => setTopic('chart') });

  const inspectables = inspectablesOf(view);
  const target = selectedMonster(view);
  const underCursor = inspected === null ? undefined : inspectables.at(inspected % inspectables.length);
  const shown = underCursor ?? (target ? monsterInfo(view, target) : inspectables[0]);
  const marks = { focus: underCursor?.at ?? target?.at, struck: (frame?.move.hits.length ?? 0) > 0 };
  function walkTo({ at }: Inspectable) {
    setInspected(null);
    void attempt(() => travel(view, at, send));
  }
  const inspecting = underCursor && {
    'right down tab i': () => setInspected((inspected ?? 0) + 1),
    'left up shift-tab': () => setInspected((inspected ?? 0) - 1),
    enter: myTurn && (() => walkTo(underCursor)),
    'escape x': () => setInspected(null),
  };

  return (
    <>
      <Frame
        aside={
          <Box width={ROOM_COLUMNS} marginRight={1} flexShrink={0} justifyContent="center" alignItems="center">
            <Lines lines={roomLines({ ...view, room: frame?.room ?? room }, marks)} />
          </Box>
        }
        title={bold(`Level ${room.level}, room ${room.number}`)}
        status={dim(seat === null ? 'Watching' : `Score ${view.score}`)}
        hints={
          underCursor ? ['←→ next', myTurn && 'Enter walk there', 'Esc done'] : [...hints, 'I inspect', 'Z end turn']
        }
        modal={underCursor !== undefined}
      >
        <Pane title={`${wordsOf(player.class)}, level ${player.level}`}>
          <Lines lines={sheetLines(view)} />
        </Pane>
        <Pane
          title={[
            dim(underCursor ? 'Inspecting ' : target ? 'Target ' : 'Nearest '),
            bold(`${shown?.glyph ?? ''} ${shown?.name ?? ''}`),
          ]}
        >
          <Lines height={INFO_ROWS} lines={shown?.lines ?? []} />
        </Pane>
        <Pane title="Log" flexGrow={1} flexBasis={0}>
          <Scroll lines={log.flatMap(withoutFootsteps)} />
        </Pane>
      </Frame>
      {inspecting && <Modal keys={inspecting} />}
      {topic && <CrawlerDialog topic={topic} view={view} act={act} close={() => setTopic(null)} />}
    </>
  );
}

/** The room shows who walked where, so the small log leaves the steps out. */
function withoutFootsteps(entry: Styled): Styled[] {
  const text = entry.text.replace(/^The turn ended\.| An? \w+ took \d+ steps?\.|took \d+ steps? and /g, '').trim();
  return text ? [{ ...entry, text }] : [];
}
