import { Resign } from 'rollbook/client';
import { platformer, type PlatformerView } from '@rollbook/platformer';
import { Flag, Pause, Play } from 'lucide-react';
import { useMutation } from '@rollbook/react/api/hooks';
import { FittedStage, HeroFigures, PlatformerPicture } from '../../pictures/platformer/platformer-picture';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Form } from '@rollbook/react/ui/form';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import { keepFocus, KeyList, useKeys } from '@rollbook/react/board/keys';
import { allowsHints } from '../match/hint';
import { Refusal, useGameEvents, useView, type GameScreen, type ScreenProps } from '../match/screen';
import type { Table } from '../match/use-table';
import { useWholeWhenSideways } from '@rollbook/react/board/landscape';
import { Overlay } from './overlay';
import { RunHint } from './run-hint';
import { TouchPad } from './touch-pad';
import { useLiveRun } from './use-live-run';
import { useWatchedRun } from './watching';

export const screen: GameScreen = { Screen: PlatformerScreen, without: ['hint', 'log', 'resign'] };

function PlatformerScreen({ table }: ScreenProps) {
  const view = useView(platformer, table);
  return (
    <div className="grid grid-cols-1 gap-3">
      {table.myTurn ? (
        <Playing id={table.match.id} confirmed={view} hints={allowsHints(table.match)} />
      ) : (
        <Watching table={table} latest={view} />
      )}
      <Refusal table={table} />
    </div>
  );
}

function Watching({ table, latest }: { table: Table; latest: PlatformerView }) {
  const stretches = useGameEvents(platformer, table).flatMap(({ event }) =>
    event.type === 'InputsPlayed' ? event : [],
  );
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
