import { AdminAction } from '@rollbook/react/admin/action';
import { useMutation } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { Button } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { Panel } from '@rollbook/react/ui/panel';
import { graphql } from '../../generated';
import type { Tournament } from './use-tournament';

const CallOff = graphql(`
  mutation CallOffTournament($id: ID!, $commandId: ID) {
    callOffTournament(tournamentId: $id, commandId: $commandId) {
      id
    }
  }
`);

const End = graphql(`
  mutation EndTournament($id: ID!, $reason: String!, $commandId: ID) {
    endTournament(tournamentId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

const Cancel = graphql(`
  mutation CancelTournament($id: ID!, $reason: String!, $commandId: ID) {
    cancelTournament(tournamentId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

const RemoveName = graphql(`
  mutation RemoveTournamentName($id: ID!, $reason: String!, $commandId: ID) {
    removeTournamentName(tournamentId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

/** What its host and admins can do to a tournament. */
export function Management({ tournament: { id, status, host } }: { tournament: Tournament }) {
  const { account, isAdmin } = useSession();
  const callOff = useMutation(CallOff);
  const mayCallOff = status === 'WAITING' && account && account.id === host?.id;
  if (!isAdmin && !mayCallOff) return null;
  const variables = (reason: string) => ({ id, reason });
  return (
    <Panel title="Manage">
      <div className="flex flex-wrap gap-2">
        {!isAdmin && (
          <ConfirmDialog
            trigger={
              <Button small tone="danger">
                Call it off
              </Button>
            }
            title="Call this tournament off?"
            description="It will not start. This cannot be undone."
            confirm="Call it off"
            status={callOff}
            onConfirm={() => callOff.mutate({ id })}
          />
        )}
        {isAdmin && status === 'RUNNING' && (
          <AdminAction
            label="End now"
            title="End this tournament now?"
            description="The standings become final. Matches in play go on, and do not score."
            document={End}
            variables={variables}
          />
        )}
        {isAdmin && (status === 'WAITING' || status === 'RUNNING') && (
          <AdminAction
            danger
            label="Cancel it"
            title="Cancel this tournament?"
            description="It ends with no podium. Matches in play go on, and do not score."
            document={Cancel}
            variables={variables}
          />
        )}
        {isAdmin && (
          <AdminAction
            label="Remove its name"
            title="Remove the name of this tournament?"
            description="It is then named after its game and its format. This cannot be undone."
            document={RemoveName}
            variables={variables}
          />
        )}
      </div>
    </Panel>
  );
}
