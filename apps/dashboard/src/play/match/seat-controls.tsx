import { Resign, TakeSeatBack } from '@rollbook/client';
import { Flag } from 'lucide-react';
import { useMutation } from '../../api/hooks';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { ErrorNote } from '../../ui/states';
import { Notice } from '../notice';

export function ResignDialog({ matchId }: { matchId: string }) {
  const resign = useMutation(Resign, { refresh: false });
  return (
    <ConfirmDialog
      trigger={
        <Button small icon={Flag}>
          Resign
        </Button>
      }
      title="Resign this match?"
      description="That cannot be undone. To take a break, just leave the page: every move is saved."
      confirm="Yes, resign"
      status={resign}
      onConfirm={() => resign.mutate({ matchId })}
    />
  );
}

export function StandInNote({ matchId }: { matchId: string }) {
  const takeBack = useMutation(TakeSeatBack, { refresh: false });
  return (
    <Notice text="You missed two turns, so a bot is playing for you.">
      <Button small tone="primary" busy={takeBack.isPending} onClick={() => takeBack.mutate({ matchId })}>
        Take my seat back
      </Button>
      {takeBack.error && <ErrorNote error={takeBack.error} />}
    </Notice>
  );
}
