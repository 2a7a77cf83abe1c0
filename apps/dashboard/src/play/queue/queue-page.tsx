import { Bot, Zap } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { AcceptBots, JoinQueue, LeaveQueue, WaitUpdated, type WaitFields } from 'rollbook/client';
import { AccountButton } from '@rollbook/react/account/welcome';
import { useMutation, useSubscription } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { matchPath } from '@rollbook/react/navigation/paths';
import { Button, ButtonLink } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import { Missing } from '../missing';

export function QueuePage() {
  const game = useSearchParams().get('game');
  return game ? <Queue key={game} game={game} /> : <Missing thing="queue" />;
}

function Queue({ game }: { game: string }) {
  const router = useRouter();
  const { token } = useSession();
  const [wait, setWait] = useState<WaitFields>();
  const failure = useSubscription(WaitUpdated, token ? { game } : null, ({ quickMatchUpdated: now }) => {
    if (now.match?.status === 'ACTIVE') router.replace(matchPath(now.match.id));
    else setWait(now);
  });
  const join = useMutation(JoinQueue);
  const leave = useMutation(LeaveQueue);
  const bots = useMutation(AcceptBots);
  const error = failure ?? join.error ?? leave.error ?? bots.error;

  return (
    <Page
      title="Quick match"
      lead={wait && `A rated match of ${wait.game.title}, against a player of about your strength.`}
    >
      <Panel className="max-w-xl">
        <div className="grid gap-3">
          {error && <ErrorNote error={error} />}
          {wait?.status === 'WAITING' ? (
            <>
              <Loading label="Looking for an opponent" />
              {wait.botsOffered ? (
                <Button tone="primary" icon={Bot} busy={bots.isPending} onClick={() => bots.mutate({ game })}>
                  Play a bot instead, unrated
                </Button>
              ) : (
                <p className="text-center text-sm text-muted">If nobody comes soon, you can play a bot.</p>
              )}
              <Button busy={leave.isPending} onClick={() => leave.mutate({ game })}>
                Stop looking
              </Button>
            </>
          ) : (
            <>
              {wait?.status === 'EXPIRED' && <p role="status">Nobody came in time.</p>}
              <AccountButton tone="primary" icon={Zap} busy={join.isPending} run={() => join.mutate({ game })}>
                Look for an opponent
              </AccountButton>
              <ButtonLink href="/play/">Back to the games</ButtonLink>
            </>
          )}
        </div>
      </Panel>
    </Page>
  );
}
