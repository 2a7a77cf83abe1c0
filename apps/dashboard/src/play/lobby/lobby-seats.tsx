import { AddBot, KickPlayer, RemoveBot, ShuffleSeats, TakeSeat } from 'rollbook/client';
import { range, teamOf, wordsOf, type BotLevel } from 'rollbook/engine';
import { ArrowLeftRight, Bot, Shuffle, X } from 'lucide-react';
import { useState } from 'react';
import { PlayerName } from '@rollbook/react/account/player-name';
import { useMutation } from '@rollbook/react/api/hooks';
import { SeatMark } from '@rollbook/react/board/seat-mark';
import { Badge } from '@rollbook/react/ui/badge';
import { Button, IconButton } from '@rollbook/react/ui/button';
import { ConfirmDialog } from '@rollbook/react/ui/confirm-dialog';
import { ErrorNote } from '@rollbook/react/ui/states';
import { nameIn } from '@rollbook/react/match/names';
import { TeamBadge } from '../../matches/team-badge';
import { BotLevelChoice } from '../bot-level-choice';
import { useAbsent } from '../presence';
import type { Lobby } from './use-lobby';

export function LobbySeats({ lobby, me }: { lobby: Lobby; me: string | undefined }) {
  const { id: lobbyId, seats, maxSeats, teams, host, status, playersHidden } = lobby;
  const mine = seats.find(({ account }) => account && account.id === me);
  const absent = useAbsent(mine ? lobbyId : null);
  const takeSeat = useMutation(TakeSeat, { refresh: false });
  const removeBot = useMutation(RemoveBot, { refresh: false });
  const mayMove = status === 'OPEN' && mine !== undefined;
  const hosting = mayMove && host?.id === me;
  const error = takeSeat.error ?? removeBot.error;

  function row(index: number) {
    const seat = seats.find((taken) => taken.index === index);
    const move = () => takeSeat.mutate({ lobbyId, seat: index });
    if (!seat) {
      return (
        <>
          <span className="grow text-muted">A free seat</span>
          {mayMove && (
            <Button small aria-label={`Sit here, in seat ${index + 1}`} onClick={move}>
              Sit here
            </Button>
          )}
        </>
      );
    }
    if (playersHidden) return 'Taken';
    const { account, ready, level } = seat;
    const name = nameIn(seat);
    return (
      <>
        <span className="min-w-0 grow">{account ? <PlayerName account={account} /> : name}</span>
        {level && <Badge>{wordsOf(level)}</Badge>}
        {account && account.id === host?.id && <Badge tone="info">Host</Badge>}
        {account && seat !== mine && absent.includes(account.id) && <Badge tone="warn">Away</Badge>}
        {status === 'OPEN' && !level && (
          <Badge tone={ready ? 'good' : 'neutral'}>{ready ? 'Ready' : 'Not ready'}</Badge>
        )}
        {mayMove && seat !== mine && (hosting || !account) && (
          <IconButton small icon={ArrowLeftRight} label={`Swap seats with ${name}`} onClick={move} />
        )}
        {hosting && account && seat !== mine && <KickDialog lobbyId={lobbyId} account={account} />}
        {hosting && !account && (
          <IconButton
            small
            icon={X}
            label={`Remove ${name}`}
            onClick={() => removeBot.mutate({ lobbyId, seat: index })}
          />
        )}
      </>
    );
  }

  return (
    <>
      <ol className="divide-y">
        {range(maxSeats).map((index) => (
          <li key={index} className="flex min-h-13 flex-wrap items-center gap-x-2 gap-y-1 px-4 py-1.5 text-sm">
            <SeatMark seat={index} />
            <TeamBadge team={teamOf(teams, index)} />
            {row(index)}
          </li>
        ))}
      </ol>
      {error && <ErrorNote error={error} />}
      {hosting && <HostControls lobby={lobby} />}
    </>
  );
}

function HostControls({ lobby: { id: lobbyId, game, seats, maxSeats } }: { lobby: Lobby }) {
  const addBot = useMutation(AddBot, { refresh: false });
  const shuffle = useMutation(ShuffleSeats, { refresh: false });
  const [level, setLevel] = useState<BotLevel>();
  const error = addBot.error ?? shuffle.error;
  return (
    <div className="grid gap-2 border-t px-4 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <BotLevelChoice levels={game.botLevels} value={level} onChange={setLevel} />
        {/* Disabled and not hidden, or a click too many would land on the next button. */}
        <Button
          small
          icon={Bot}
          disabled={seats.length === maxSeats}
          busy={addBot.isPending}
          onClick={() => addBot.mutate({ lobbyId, level })}
        >
          Add a bot
        </Button>
        <Button
          small
          icon={Shuffle}
          disabled={seats.length < 2}
          busy={shuffle.isPending}
          onClick={() => shuffle.mutate({ lobbyId })}
        >
          Shuffle seats
        </Button>
      </div>
      {error && <ErrorNote error={error} />}
    </div>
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
