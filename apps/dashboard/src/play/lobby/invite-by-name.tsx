import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useId, useState } from 'react';
import { PlayerName } from '@rollbook/react/account/player-name';
import { api } from '@rollbook/react/api/client';
import { useQuery } from '@rollbook/react/api/hooks';
import { Badge } from '@rollbook/react/ui/badge';
import { Button } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { Lobby } from './use-lobby';

const NamesLike = graphql(`
  query NamesLike($search: String!) {
    players(search: $search, first: 8) {
      nodes {
        id
        name
      }
    }
  }
`);

const PlayerNamed = graphql(`
  query PlayerNamed($name: String!) {
    playerNamed(name: $name) {
      id
    }
  }
`);

export const Invite = graphql(`
  mutation Invite($lobbyId: ID!, $accountId: ID!, $commandId: ID) {
    invite(lobbyId: $lobbyId, accountId: $accountId, commandId: $commandId) {
      id
    }
  }
`);

async function inviteNamed(lobbyId: string, name: string): Promise<void> {
  const { playerNamed } = await api().request(PlayerNamed, { name });
  if (!playerNamed) throw new Error('No player has that name.');
  await api().request(Invite, { lobbyId, accountId: playerNamed.id });
}

export function InviteByName({ lobby: { id, invited, declined } }: { lobby: Lobby }) {
  const [name, setName] = useState('');
  const listId = useId();
  const like = useQuery(NamesLike, { search: name }, { enabled: name.trim().length > 1, keepPrevious: true });
  const invite = useMutation({ mutationFn: () => inviteNamed(id, name), onSuccess: () => setName('') });
  return (
    <form
      className="mb-4 grid grid-cols-1 gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        invite.mutate();
      }}
    >
      <div className="flex items-end gap-2">
        <TextField
          required
          label="Player to invite"
          className="min-w-0 grow"
          placeholder="Their name"
          autoComplete="off"
          list={listId}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" icon={Send} busy={invite.isPending}>
          Invite
        </Button>
      </div>
      <datalist id={listId}>
        {like.data?.players.nodes.map((player) => (
          <option key={player.id} value={player.name} />
        ))}
      </datalist>
      {invite.error && <ErrorNote error={invite.error} />}
      <ul aria-label="Invitations" aria-live="polite" className="grid gap-1.5 text-sm">
        {[...invited, ...declined].map((player) => (
          <li key={player.id} className="flex items-center justify-between gap-3">
            <PlayerName account={player} />
            {invited.includes(player) ? <Badge tone="info">Invited</Badge> : <Badge>Declined</Badge>}
          </li>
        ))}
      </ul>
    </form>
  );
}
