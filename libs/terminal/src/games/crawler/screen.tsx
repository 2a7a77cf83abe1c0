import { viewSchema, selectedMonster, type CrawlerView } from '@rollbook/crawler';
import { Box } from 'ink';
import { useState } from 'react';
import { Keys, Modal, useKeys } from '../../keys/use-keys';
import { drawing, type GameScreen, type Seated } from '../../match/table';
import { bold, dim, type Styled } from '../../screen/text';
import { titled } from '../../screen/words';
import { useShell } from '../../session/shell';
import { Frame } from '../../widgets/frame';
import { Lines, Pane, Scroll } from '../../widgets/lines';
import { CrawlerDialog, type Topic } from './dialogs';
import { roomLines } from './room';
import { sheetLines } from './sheet';
import { monsterSight, sightsOf, type Sight } from './sights';
import { travel } from './travel';
import { useActions } from './use-actions';
import { useMonstersTurn } from './use-monsters-turn';

export const crawlerScreen: GameScreen = {
  blurb: 'A roguelike of rooms and action points',
  keys: [
    ['Arrows', 'Step; or attack, open, trade or go through'],
    ['K, Tab', 'Attack the selected monster; select the next one'],
    ['O, A, B', 'Open a chest; take a door; trade with a vendor'],
    ['P, R', 'Drink a potion; raise a stat after a level-up'],
    ['L, S', 'Swap a weapon; discard one'],
    ['I', 'Inspect what is in the room; then Enter walks to it'],
    ['M', 'The rooms of this level'],
    ['Z', 'End the turn. Monsters can strike the cells marked :'],
  ],
  quiet: ['Stepped', 'MonsterSelected', 'MatchStarted'],
  draw: drawing(viewSchema, (seated) => <Crawler {...seated} />),
};

const ROOM_COLUMNS = 48;
const SIGHT_ROWS = 4;

function Crawler({ table, view }: Seated<CrawlerView>) {
  const { attempt } = useShell();
  const { room, player } = view;
  const [topic, setTopic] = useState<Topic | null>(null);
  const [inspected, setInspected] = useState<number | null>(null);
  const frame = useMonstersTurn(view, table.news);
  const { act, hints } = useActions(table, view, setTopic);
  useKeys({ i: () => setInspected(0), m: () => setTopic('chart') });

  const sights = sightsOf(view);
  const target = selectedMonster(view);
  const looked = inspected === null ? undefined : sights.at(inspected % sights.length);
  const sight = looked ?? (target ? monsterSight(view, target) : sights[0]);
  const marks = { focus: looked?.at ?? target?.at, struck: (frame?.move.hits.length ?? 0) > 0 };
  function walkTo({ at }: Sight) {
    setInspected(null);
    void attempt(() => travel(view, at, table.send));
  }
  const inspecting = looked && {
    'right down tab i': () => setInspected((inspected ?? 0) + 1),
    'left up shift-tab': () => setInspected((inspected ?? 0) - 1),
    enter: table.toAct && (() => walkTo(looked)),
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
        status={dim(table.seat === null ? 'Watching' : `Score ${view.score}`)}
        hints={
          looked
            ? ['←→ next', table.toAct && 'Enter walk there', 'Esc done']
            : table.hints([...hints, 'I inspect', 'Z end turn'])
        }
      >
        <Pane title={`${titled(player.class)}, level ${player.level}`}>
          <Lines lines={sheetLines(view)} />
        </Pane>
        <Pane
          title={[
            dim(looked ? 'Inspecting ' : target ? 'Target ' : 'Nearest '),
            bold(`${sight?.glyph ?? ''} ${sight?.name ?? ''}`),
          ]}
        >
          <Lines height={SIGHT_ROWS} lines={sight?.lines ?? []} />
        </Pane>
        <Pane title="Log" flexGrow={1} flexBasis={0}>
          <Scroll lines={table.log.flatMap(withoutFootsteps)} />
        </Pane>
      </Frame>
      {inspecting && (
        <Modal>
          <Keys bindings={inspecting} />
        </Modal>
      )}
      {topic && <CrawlerDialog topic={topic} view={view} act={act} close={() => setTopic(null)} />}
    </>
  );
}

/** The room shows who walked where, so the small pane keeps to the blows. */
function withoutFootsteps(entry: Styled): Styled[] {
  const text = entry.text.replace(/^The turn ended\.| An? \w+ took \d+ steps?\.|took \d+ steps? and /g, '').trim();
  return text ? [{ ...entry, text }] : [];
}
