import { Resign } from 'rollbook/client';
import {
  Button,
  Dialog,
  ErrorNote,
  Form,
  keepFocus,
  KeyList,
  Loading,
  useKeys,
  useMatch,
  useMutation,
  useWholeWhenSideways,
} from 'rollbook/react';
import type { HostPart, ScreenProps } from 'rollbook/react';
import { Flag, Pause, Play } from 'lucide-react';
import { framesOf, type platformer, type PlatformerView } from './rules';
import { Overlay } from './screen/overlay';
import { FittedStage, HeroFigures, PlatformerPicture } from './screen/platformer-picture';
import { RunHint } from './screen/run-hint';
import { TouchPad } from './screen/touch-pad';
import { useLiveRun } from './screen/use-live-run';
import { useWatchedRun } from './screen/watching';

type Props = ScreenProps<typeof platformer>;

export { symbols } from './screen/symbols';

export const omit: HostPart[] = ['hint', 'log', 'resign', 'legalActions'];

export default function PlatformerScreen(props: Props) {
  const { id, replay, myTurn, hintsAllowed } = useMatch();
  if (replay) return <Replayed {...props} />;
  return myTurn ? <Playing id={id} confirmed={props.view} hints={hintsAllowed} /> : <Watching latest={props.view} />;
}

function Replayed({ view, events: [event] }: Props) {
  const { previousView } = useMatch<typeof platformer>();
  const frames = framesOf(previousView, event);
  const trail = frames.length > 0 ? [previousView, ...frames].map(({ hero }) => hero) : [];
  return <PlatformerPicture view={view} trail={trail} />;
}

function Watching({ latest }: { latest: PlatformerView }) {
  const { log } = useMatch<typeof platformer>();
  const stretches = log.flatMap(({ event }) => (event.type === 'InputsPlayed' ? event : []));
  return <PlatformerPicture view={useWatchedRun(latest, stretches)} />;
}

function Playing({ id, confirmed, hints }: { id: string; confirmed: PlatformerView; hints: boolean }) {
  const { run, ...moment } = useLiveRun(id, confirmed);
  const { view, status, saved, trouble } = moment;
  const whole = useWholeWhenSideways();
  const paused = status === 'PAUSED';
  const toggle = () => (paused ? run.resume() : run.pause());
  useKeys({ p: (held) => !held && toggle(), Escape: () => run.pause() });
  return (
    <div ref={whole} className="grid scroll-my-1 grid-cols-1 gap-3 sideways:gap-1.5">
      <FittedStage world={view} overlay={<Overlay moment={moment} />} />
      <TouchPad run={run}>
        <HeroFigures view={view} />
      </TouchPad>
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={paused ? Play : Pause} className="w-28" onMouseDown={keepFocus} onClick={toggle}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        {hints && <RunHint run={run} view={view} />}
        <Quit id={id} saved={saved} xp={view.hero.xp} />
        <span className="grow text-xs text-muted">{status !== 'PLAYING' && (saved ? 'Saved' : 'Saving…')}</span>
        <div className="max-sm:hidden sideways:hidden">
          <KeyList
            keys={{ '← → or A D': 'run', '↑, W or Space': 'jump', '↓ or S': 'drop', 'X or F': 'shoot', P: 'pause' }}
          />
        </div>
      </div>
      {trouble && <ErrorNote error={trouble} />}
    </div>
  );
}

/** An open dialog pauses the run. Quitting waits until the server has the last moves, or their XP would not count. */
function Quit({ id, saved, xp }: { id: string; saved: boolean; xp: number }) {
  const resign = useMutation(Resign, { refresh: false });
  return (
    <Dialog
      trigger={<Button icon={Flag}>Quit</Button>}
      title="End this run?"
      description={`You keep your score of ${xp}. To take a break, just leave the page.`}
    >
      {saved ? (
        <Form danger submit="Yes, quit" status={resign} onSubmit={() => resign.mutate({ matchId: id })} />
      ) : (
        <Loading label="Saving your last moves" />
      )}
    </Dialog>
  );
}
