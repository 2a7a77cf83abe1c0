import { listed } from '@rollbook/engine';
import { RotateCcw } from 'lucide-react';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/states';
import { Countdown } from '../countdown';
import { useLobby } from '../lobby/use-lobby';
import { useRematch, useStartSolo } from '../starting';
import type { Table } from './use-table';

export function PlayAgain({ table: { match } }: { table: Table }) {
  return match.lobby ? <Rematch lobbyId={match.lobby.id} matchId={match.id} /> : <AnotherSolo match={match} />;
}

function AnotherSolo({ match: { game, options } }: Pick<Table, 'match'>) {
  const { mutate, isPending, error } = useStartSolo();
  return (
    <>
      {error && <ErrorNote error={error} />}
      <Button tone="primary" icon={RotateCcw} busy={isPending} onClick={() => mutate({ game: game.id, options })}>
        Play again
      </Button>
    </>
  );
}

function Rematch({ lobbyId, matchId }: { lobbyId: string; matchId: string }) {
  const me = useSession().account?.id;
  const { lobby } = useLobby(lobbyId);
  const { mutate, isPending, error } = useRematch();
  if (!lobby || lobby.status === 'CLOSED') return null;
  const begun = lobby.status === 'PLAYING' && lobby.match?.id !== matchId;
  const asking = lobby.seats.flatMap(({ account, ready }) =>
    account && ready && account.id !== me ? account.name : [],
  );
  return (
    <>
      {error && <ErrorNote error={error} />}
      {lobby.status === 'OPEN' && asking.length > 0 && (
        <p className="flex min-h-10 items-center gap-2 text-sm">
          <span role="status">{listed(asking)} asked for a rematch.</span>
          {lobby.startsAt && <Countdown until={lobby.startsAt} label="Time until the rematch" />}
        </p>
      )}
      <Button tone="primary" icon={RotateCcw} busy={isPending} onClick={() => mutate(lobbyId)}>
        {begun ? 'Go to the next match' : 'Rematch'}
      </Button>
    </>
  );
}
