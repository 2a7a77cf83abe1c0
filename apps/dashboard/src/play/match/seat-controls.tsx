import { Resign, TakeSeatBack } from 'rollbook/client';
import { Flag, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useMutation } from '@rollbook/react/api/hooks';
import { Button, ButtonLink } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Notice } from '@rollbook/react/ui/notice';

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

/** For a player whose match goes on without them. */
export function OutNote({ resigned, outOfTime }: { resigned: boolean; outOfTime: boolean | null }) {
  const why =
    resigned || outOfTime
      ? `You ${resigned ? 'resigned' : 'ran out of time'}, and so have forfeited`
      : 'You were eliminated';
  return (
    <Notice text={`You are out. ${why}. The others play on, and you can stay to watch.`}>
      <ButtonLink small tone="primary" icon={RotateCcw} href="/play/">
        Play again
      </ButtonLink>
    </Notice>
  );
}

/** It floats, so that it is seen from anywhere on the page and moves no control when it comes or goes. */
export function UnansweredNote({ text }: { text: string }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div className="fixed inset-x-4 top-18 z-40 mx-auto w-fit rounded-md bg-surface shadow-lg">
      <Notice text={text}>
        <Button small onClick={() => setClosed(true)}>
          Close
        </Button>
      </Notice>
    </div>
  );
}
