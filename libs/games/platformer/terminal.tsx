import {
  dim,
  Frame,
  Lines,
  styled,
  useKeys,
  useMatch,
  useSize,
  type Key,
  type Line,
  type ScreenProps,
} from 'rollbook/terminal';
import type { Facing, platformer, PlatformerView } from './rules';
import type { Scene } from './terminal/live-play';
import { figuresLine, pictureLines } from './terminal/picture';
import { useLivePlay } from './terminal/use-live-play';
import { useReplay } from './terminal/use-replay';

export const keys = [
  ['A D, ← →', 'Run. In the air, a tap steers until you land'],
  ['Shift-A, -D', 'Run on without holding a key'],
  ['Space, W, ↑', 'Jump. Just after running, it is a running jump'],
  ['S, ↓', 'Stop running or drifting; else drop through a platform'],
  ['F', 'Fire'],
  ['P', 'Pause, until the next key'],
];
export const unlogged = ['InputsPlayed'];
export const omit = ['legalActions'];

type Props = ScreenProps<typeof platformer>;

export default function Platformer(props: Props) {
  return useMatch().myTurn ? <Playing {...props} /> : <Watching {...props} />;
}

const STATUS_LINES: Record<Scene['status'], Line> = {
  PLAYING: '',
  PAUSED: styled(' Paused ', 'inverse'),
  WAITING: dim('Waiting…'),
  OVER: '',
};

function Playing({ view }: Props) {
  const { scene, controls, pause } = useLivePlay(useMatch().id, view);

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
  return <Stage view={scene.view} hurt={scene.hurt} status={STATUS_LINES[scene.status]} />;
}

function Watching({ view, seat, events }: Props) {
  const status = dim(seat === null ? 'Watching' : '');
  return <Stage view={useReplay(view, events)} hurt={false} status={status} />;
}

interface StageProps {
  readonly view: PlatformerView;
  readonly hurt: boolean;
  readonly status: Line;
}

function Stage({ view, hurt, status }: StageProps) {
  const size = useSize();
  return (
    <Frame
      title={figuresLine(view)}
      status={status}
      hints={['A/D run', 'Space jump', 'S stop, drop', 'F fire', 'P pause']}
    >
      <Lines lines={pictureLines(view, hurt, size)} />
    </Frame>
  );
}
