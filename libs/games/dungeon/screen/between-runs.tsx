import { Resign } from 'rollbook/client';
import { counted } from 'rollbook/engine';
import { Button, ButtonLink, ConfirmDialog, Panel, useMutation } from 'rollbook/react';
import { DoorOpen } from 'lucide-react';
import { DUNGEON_PATH } from '../pages/paths';
import { Gravestone } from '../pages/roster/gravestone';
import { epitaphOf, estateText, FINAL_ROOM, lossText, type SeenEvent } from '../rules';
import { Deed, type Life } from './deeds';

export function BetweenRuns({ life, last }: { life: Life; last: SeenEvent | undefined }) {
  const { view, name, character } = life;
  if (view.status !== 'ALIVE') {
    const epitaph = view.death ? epitaphOf(view.death) : view.status.toLowerCase();
    return (
      <Gravestone name={name} epitaph={epitaph} xp={character.xp} runsFinished={character.runsFinished}>
        {last && 'listings' in last && <p>{lossText(last)}</p>}
      </Gravestone>
    );
  }
  return (
    <Panel
      title="At the gates"
      actions={
        <ButtonLink small tone="quiet" href={DUNGEON_PATH}>
          All characters
        </ButtonLink>
      }
    >
      <p className="text-sm">
        {character.runsFinished > 0 && `${counted(character.runsFinished, 'run')} finished. `}
        Find room {FINAL_ROOM} and finish there to keep the XP of your fights. Wounds last until you eat, and death is
        for good. The next run starts at difficulty {character.difficulty}.
      </p>
      <div className="mt-4 flex flex-wrap justify-between gap-2">
        <Deed life={life} action={{ type: 'StartRun' }} small={false} tone="primary" icon={DoorOpen}>
          Start a run
        </Deed>
        {life.attempt && <Retire life={life} />}
      </div>
    </Panel>
  );
}

function Retire({ life: { id, name, character } }: { life: Life }) {
  const retire = useMutation(Resign);
  return (
    <ConfirmDialog
      trigger={<Button tone="quiet">Retire</Button>}
      title={`Retire ${name}?`}
      description={`It keeps its XP and never plays again. It loses ${estateText(character.coins, character.listings.length)}.`}
      confirm="Yes, retire"
      status={retire}
      onConfirm={() => retire.mutate({ matchId: id })}
    />
  );
}
