import { JoinLobby } from 'rollbook/client';
import { api } from '@rollbook/react/api/client';
import { useMutation } from '@rollbook/react/api/hooks';
import { lobbyPath } from '@rollbook/react/navigation/paths';
import { useNavigatingTask } from '@rollbook/react/navigation/use-navigating-task';
import { Button } from '@rollbook/react/ui/button';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { BlockDialog, type Player } from './blocking';

const DeclineInvitation = graphql(`
  mutation DeclineInvitation($lobbyId: ID!, $commandId: ID) {
    declineInvitation(lobbyId: $lobbyId, commandId: $commandId) {
      id
    }
  }
`);

export function AnswerInvitation({ lobbyId, from, small }: { lobbyId: string; from: Player; small?: boolean }) {
  const accept = useNavigatingTask(async () => lobbyPath((await api().request(JoinLobby, { lobbyId })).joinLobby.id));
  const decline = useMutation(DeclineInvitation);
  const error = accept.error ?? decline.error;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button small={small} tone="primary" busy={accept.isPending} onClick={() => accept.mutate()}>
          Accept
        </Button>
        <Button small={small} busy={decline.isPending} onClick={() => decline.mutate({ lobbyId })}>
          Decline
        </Button>
        <BlockDialog small={small} player={from} onBlocked={() => decline.mutate({ lobbyId })} />
      </div>
      {error && <ErrorNote error={error} />}
    </>
  );
}
