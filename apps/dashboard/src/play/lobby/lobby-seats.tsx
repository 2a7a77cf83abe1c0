import { AddBot, KickPlayer, RemoveBot } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { Bot, X } from 'lucide-react';
import { useMutation } from '@rollbook/react/api/hooks';
import { nameIn } from '../../matches/seats';
import { SeatMark } from '@rollbook/react/board/seat-mark';
import { Badge } from '@rollbook/react/ui/badge';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { ErrorNote } from '@rollbook/react/ui/states';
import { PlayerName } from '../player-name';
import { useAbsent } from '../presence';
import type { Lobby } from './use-lobby';

const ROW = 'flex min-h-13 items-center gap-2 px-4 text-sm';

export function LobbySeats({ lobby, me }: { lobby: Lobby; me: string | undefined }) {
  const { id: lobbyId, seats, maxSeats, host, status, playersHidden } = lobby;
  const absent = useAbsent(seats.some(({ account }) => account && account.id === me) ? lobbyId : null);
  const addBot = useMutation(AddBot, { refresh: false });
  const removeBot = useMutation(RemoveBot, { refresh: false });
  const hosting = status === 'OPEN' && me !== undefined && host?.id === me;
  const error = addBot.error ?? removeBot.error;
  return (
    <>
      <ol className="divide-y">
        {seats.map(({ index, account, ready }) =>
          playersHidden ? (
            <li key={index} className={ROW}>
              <SeatMark seat={index} />
              Taken
            </li>
          ) : (
            <li key={index} className={ROW}>
              <SeatMark seat={index} />
              <span className="min-w-0 grow">{account ? <PlayerName account={account} /> : nameIn({ index })}</span>
              {account && account.id === host?.id && <Badge tone="info">Host</Badge>}
              {account && account.id !== me && absent.includes(account.id) && <Badge tone="warn">Away</Badge>}
              {status === 'OPEN' && <Badge tone={ready ? 'good' : 'neutral'}>{ready ? 'Ready' : 'Not ready'}</Badge>}
              {hosting && account && account.id !== me && <KickDialog lobbyId={lobbyId} account={account} />}
              {hosting && !account && (
                <IconButton
                  small
                  icon={X}
                  label={`Remove ${nameIn({ index })}`}
                  onClick={() => removeBot.mutate({ lobbyId, seat: index })}
                />
              )}
            </li>
          ),
        )}
        {range(maxSeats - seats.length).map((free) => (
          <li key={`free ${free}`} className={ROW}>
            <span className="grow text-muted">A free seat</span>
            {hosting && free === 0 && (
              <Button small icon={Bot} busy={addBot.isPending} onClick={() => addBot.mutate({ lobbyId })}>
                Add a bot
              </Button>
            )}
          </li>
        ))}
      </ol>
      {error && <ErrorNote error={error} />}
    </>
  );
}

function KickDialog({ lobbyId, account }: { lobbyId: string; account: { id: string; name: string } }) {
  const kick = useMutation(KickPlayer, { refresh: false });
  return (
    <ConfirmDialog
      key={account.id}
      trigger={<IconButton small icon={X} label={`Remove ${account.name}`} />}
      title={`Remove ${account.name}?`}
      description="They cannot join this lobby again."
      confirm="Remove"
      status={kick}
      onConfirm={() => kick.mutate({ lobbyId, accountId: account.id })}
    />
  );
}
