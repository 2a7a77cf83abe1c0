import { Resign } from '@rollbook/client';
import { listed } from '@rollbook/engine';
import { msOf, platformer, tuningOf, type PlatformerView } from '@rollbook/platformer';
import { Flag, Pause, Play } from 'lucide-react';
import { useEffect } from 'react';
import { useMutation } from '../../api/hooks';
import { PlatformerPicture } from '../../pictures/platformer/platformer-picture';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { ErrorNote, Loading } from '../../ui/states';
import { keepFocus, KeyList, useKeys } from '../keys';
import { Refusal, useGameEvents, useView, type GameScreen, type ScreenProps } from '../match/screen';
import type { Table } from '../match/use-table';
import { Overlay } from './overlay';
import { TouchPad } from './touch-pad';
import { useLiveRun } from './use-live-run';
import { useWatchedRun } from './watching';

export const screen: GameScreen = { Screen: PlatformerScreen, describeAction, without: ['log', 'resign'] };

const HINTED_INPUTS = 4;

function describeAction(action: unknown, view: unknown): string {
  const { inputs } = platformer.schemas.action.parse(action);
  const { clock } = tuningOf(platformer.schemas.view.parse(view).rulesVersion);
  const parts = inputs.slice(0, HINTED_INPUTS).map(({ keys, ticks }) => {
    const deed = keys.length > 0 ? listed(keys.map((key) => key.toLowerCase())) : 'wait';
    return `${deed} for ${(msOf(ticks, clock) / 1000).toFixed(2)} s`;
  });
  return parts.join(', then ') + (inputs.length > HINTED_INPUTS ? ', and so on' : '');
}

function PlatformerScreen({ table, hint }: ScreenProps) {
  const view = useView(platformer, table);
  return (
    <div className="grid grid-cols-1 gap-3">
      {table.myTurn ? (
        <Playing id={table.match.id} confirmed={view} hinted={hint !== null} />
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

function Playing({ id, confirmed, hinted }: { id: string; confirmed: PlatformerView; hinted: boolean }) {
  const { run, ...moment } = useLiveRun(id, confirmed);
  const { view, status, saved, trouble } = moment;
  // Nobody should be hurt while reading.
  useEffect(() => {
    if (hinted) run.pause();
  }, [run, hinted]);
  const paused = status === 'PAUSED';
  const toggle = () => (paused ? run.resume() : run.pause());
  useKeys({ p: (held) => !held && toggle(), Escape: () => run.pause() });
  return (
    <>
      <PlatformerPicture view={view} overlay={<Overlay moment={moment} />} />
      <TouchPad run={run} />
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={paused ? Play : Pause} className="w-28" onMouseDown={keepFocus} onClick={toggle}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        <Quit id={id} saved={saved} xp={view.hero.xp} />
        <span className="grow text-xs text-muted">{status !== 'PLAYING' && (saved ? 'Saved' : 'Saving…')}</span>
        <div className="max-sm:hidden">
          <KeyList
            keys={{ '← → or A D': 'run', '↑, W or Space': 'jump', '↓ or S': 'drop', 'X or F': 'shoot', P: 'pause' }}
          />
        </div>
      </div>
      {trouble && <ErrorNote error={trouble} />}
    </>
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
