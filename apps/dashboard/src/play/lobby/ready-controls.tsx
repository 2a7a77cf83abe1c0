import { LeaveLobby, rematchOffer, SetReady, StartMatch } from 'rollbook/client';
import { api } from '@rollbook/react/api/client';
import { freshEntropy } from '@rollbook/react/api/commitments';
import { useMutation } from '@rollbook/react/api/hooks';
import { useNavigatingTask } from '@rollbook/react/navigation/use-navigating-task';
import { Button } from '@rollbook/react/ui/button';
import { Notice } from '@rollbook/react/ui/notice';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Countdown } from '../countdown';
import type { Lobby } from './use-lobby';

export function ReadyControls({ lobby, me, ready }: { lobby: Lobby; me: string | undefined; ready: boolean }) {
  const lobbyId = lobby.id;
  const setReady = useMutation(SetReady, { refresh: false });
  const start = useMutation(StartMatch, { refresh: false });
  const leave = useNavigatingTask(async () => {
    await api().request(LeaveLobby, { lobbyId });
    return '/play/lobbies/';
  });
  const error = setReady.error ?? start.error ?? leave.error;
  const enough = lobby.seats.length >= lobby.minSeats;
  const offer = rematchOffer(lobby, me);
  return (
    <>
      {offer && <Notice text={`${offer}.`} />}
      {lobby.startsAt ? (
        <Notice text="The match starts in">
          <Countdown until={lobby.startsAt} label="Time until the start" />
        </Notice>
      ) : (
        <p className="text-sm text-muted">
          {enough
            ? `The ${lobby.rated ? 'rated ' : ''}match starts when all are ready.`
            : `A match needs ${lobby.minSeats} players or bots.`}
        </p>
      )}
      {error && <ErrorNote error={error} />}
      <div className="flex flex-wrap gap-2">
        <Button
          tone={ready ? 'plain' : 'primary'}
          busy={setReady.isPending}
          onClick={() => setReady.mutate({ lobbyId, ready: !ready, seating: lobby.seating, entropy: freshEntropy() })}
        >
          {ready ? 'Wait, I am not ready' : 'I am ready'}
        </Button>
        {lobby.host?.id === me && enough && !lobby.rated && (
          <Button busy={start.isPending} onClick={() => start.mutate({ lobbyId, entropy: freshEntropy() })}>
            Start now
          </Button>
        )}
        <Button tone="quiet" className="ml-auto" busy={leave.isPending} onClick={() => leave.mutate()}>
          Leave
        </Button>
      </div>
    </>
  );
}
