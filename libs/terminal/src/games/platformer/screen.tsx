import { viewSchema, type Facing, type PlatformerView } from '@rollbook/platformer';
import type { Key } from '../../keys/read-keys';
import { useKeys } from '../../keys/use-keys';
import { drawing, type GameScreen, type Seated, type Table } from '../../match/table';
import { dim, styled, type Line } from '../../screen/text';
import { useSize } from '../../screen/window';
import { Frame } from '../../widgets/frame';
import { Lines } from '../../widgets/lines';
import type { Scene } from './live-play';
import { figuresLine, pictureLines } from './picture';
import { useLivePlay } from './use-live-play';
import { useReplay } from './use-replay';

export const platformerScreen: GameScreen = {
  blurb: 'Run, jump and shoot, in real time',
  keys: [
    ['A D, ← →', 'Run. In the air, a tap steers until you land'],
    ['Shift-A, -D', 'Run on without holding a key'],
    ['Space, W, ↑', 'Jump. Just after running, it is a running jump'],
    ['S, ↓', 'Stop running or drifting; else drop through a platform'],
    ['F', 'Fire'],
    ['P', 'Pause, until the next key'],
  ],
  quiet: ['InputsPlayed'],
  draw: drawing(viewSchema, (seated) => (seated.table.toAct ? <Playing {...seated} /> : <Watching {...seated} />)),
};

const STATUS_LINES: Record<Scene['status'], Line> = {
  PLAYING: '',
  PAUSED: styled(' Paused ', 'inverse'),
  WAITING: dim('Waiting…'),
  OVER: '',
};

function Playing({ table, view }: Seated<PlatformerView>) {
  const { scene, controls, pause } = useLivePlay(table.match.id, view);

  /** The next frame shows what such a key did, so the keyboard need not wait for a drawing. */
  const instant = (press: (now: number, key: Key) => void) => (key: Key) => {
    press(performance.now(), key);
    return false;
  };
  const running = (way: Facing) =>
    instant((now, { text }) => (/[A-Z]/.test(text) ? controls.runOn(way) : controls.run(way, now)));
  useKeys({
    'left a': running('LEFT'),
    'right d': running('RIGHT'),
    'space up w': instant((now) => controls.jump(now)),
    'down s': instant(() => controls.down()),
    f: instant(() => controls.shoot()),
    p: instant(pause),
  });
  return <Stage table={table} view={scene.view} hurt={scene.hurt} status={STATUS_LINES[scene.status]} />;
}

function Watching({ table, view }: Seated<PlatformerView>) {
  const status = dim(table.seat === null ? 'Watching' : '');
  return <Stage table={table} view={useReplay(view, table.news)} hurt={false} status={status} />;
}

interface StageProps {
  readonly table: Table;
  readonly view: PlatformerView;
  readonly hurt: boolean;
  readonly status: Line;
}

function Stage({ table, view, hurt, status }: StageProps) {
  const size = useSize();
  return (
    <Frame
      title={figuresLine(view)}
      status={status}
      hints={table.hints(['A/D run', 'Space jump', 'S stop, drop', 'F fire', 'P pause'])}
    >
      <Lines lines={pictureLines(view, hurt, size)} />
    </Frame>
  );
}
