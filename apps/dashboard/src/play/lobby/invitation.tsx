import { Check, Copy } from 'lucide-react';
import { useRef, useState, useSyncExternalStore } from 'react';
import { JoinLobby } from 'rollbook/client';
import { PlayerName } from '@rollbook/react/account/player-name';
import { AccountButton } from '@rollbook/react/account/welcome';
import { hasReason } from '@rollbook/react/api/client';
import { useMutation } from '@rollbook/react/api/hooks';
import { invitationPath } from '@rollbook/react/navigation/paths';
import { Button } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { AnswerInvitation } from '../inbox/answer-invitation';
import { InviteByName } from './invite-by-name';
import type { Lobby } from './use-lobby';

function watchFragment(changed: () => void) {
  window.addEventListener('hashchange', changed);
  return () => window.removeEventListener('hashchange', changed);
}

function usePasswordInLink(): string | null {
  const read = () => new URLSearchParams(window.location.hash.slice(1)).get('password');
  return useSyncExternalStore(watchFragment, read, () => null);
}

export function Invitation({ lobby }: { lobby: Lobby }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = window.location.origin + invitationPath(lobby.id, lobby.invitationKey);

  async function copy() {
    // Over plain HTTP there is no clipboard, and the link is then left selected.
    field.current?.select();
    await navigator.clipboard.writeText(link);
    setCopied(true);
  }

  return (
    <Panel title="Invite">
      <InviteByName lobby={lobby} />
      <div className="flex items-end gap-2">
        <TextField ref={field} readOnly label="Invitation link" className="min-w-0 grow" value={link} />
        <Button icon={copied ? Check : Copy} onClick={() => void copy().catch(() => setCopied(false))}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {lobby.invitationKey && <p className="mt-2 text-xs text-muted">Whoever has the link needs no password.</p>}
    </Panel>
  );
}

export function JoinForm({ lobby }: { lobby: Lobby }) {
  const inLink = usePasswordInLink();
  const [typed, setTyped] = useState('');
  const join = useMutation(JoinLobby);
  const run = () => join.mutate({ lobbyId: lobby.id, password: typed || inLink });
  const asksPassword = lobby.private && (!inLink || typed !== '' || hasReason(join.error, 'WRONG_PASSWORD'));
  if (lobby.seats.length === lobby.maxSeats) return <p className="text-sm text-muted">Every seat is taken.</p>;
  if (lobby.invitedBy) {
    return (
      <>
        <p className="text-sm">
          <PlayerName account={lobby.invitedBy} /> invites you to play.
        </p>
        <AnswerInvitation lobbyId={lobby.id} from={lobby.invitedBy} />
      </>
    );
  }
  return (
    <>
      {asksPassword && (
        <TextField
          label="Lobby password"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && run()}
        />
      )}
      {join.error && <ErrorNote error={join.error} />}
      <AccountButton tone="primary" busy={join.isPending} run={run}>
        Take a seat
      </AccountButton>
    </>
  );
}
