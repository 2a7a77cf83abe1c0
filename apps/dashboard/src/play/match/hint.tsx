import { SuggestAction } from 'rollbook/client';
import { actionLabel } from 'rollbook/engine';
import type { ScreenModule } from 'rollbook/react';
import { Lightbulb, Skull } from 'lucide-react';
import { useState } from 'react';
import { useMutation } from '@rollbook/react/api/hooks';
import { Button } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Notice } from '@rollbook/react/ui/notice';
import { anyAction } from '@rollbook/react/match/any-action';
import { allowsHints, type LiveMatch } from '@rollbook/react/match/use-live-match';

/** A hint lasts until the match moves on, or, in a turn that several share, until the player does. */
export function useHint({ match, myTurn, actedAt }: LiveMatch) {
  const { data, error, isPending, mutate } = useMutation(SuggestAction, { refresh: false });
  const several = match.toAct.length > 1;
  // The turn's deadline tells that it is still the same turn once the others have finished it.
  const [shared, setShared] = useState<Pick<typeof match, 'deadline'> | null>(null);
  const goodSince = several || (shared && shared.deadline === match.deadline) ? actedAt : match.version;
  const current = myTurn && data?.match && data.match.version >= goodSince ? data.match.suggestedAction : null;
  return {
    allowed: allowsHints(match),
    action: anyAction.safeParse(current).data ?? null,
    error,
    isPending,
    ask: () => {
      setShared(several ? { deadline: match.deadline } : null);
      mutate({ id: match.id });
    },
  };
}

interface HintProps {
  live: LiveMatch;
  hint: ReturnType<typeof useHint>;
}

export function HintButton({ live, hint }: HintProps) {
  return (
    <Button small icon={Lightbulb} disabled={!live.myTurn} busy={hint.isPending} onClick={hint.ask}>
      Hint
    </Button>
  );
}

export function HintNote({ live, hint: { action, error }, screen }: HintProps & { screen: ScreenModule }) {
  if (error) return <ErrorNote error={error} />;
  if (!action) return null;
  const { describeAction, warnOf } = screen;
  const words = describeAction?.(action, live.match.view) ?? actionLabel(action, live.nameOf);
  const warning = warnOf?.(action, live.match.view);
  const play = () => void live.act(action);
  return (
    <Notice text={`The bot suggests: ${words}`}>
      {warning ? (
        <ConfirmDialog
          trigger={
            <Button small tone="danger" icon={Skull}>
              Play it
            </Button>
          }
          title="Play the hint?"
          description={warning}
          confirm="Do it anyway"
          status={{ isPending: live.busy, error: live.refusal }}
          onConfirm={play}
        />
      ) : (
        <Button small busy={live.busy} onClick={play}>
          Play it
        </Button>
      )}
    </Notice>
  );
}
