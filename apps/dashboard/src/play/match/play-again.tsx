import { RotateCcw, Trophy, Zap } from 'lucide-react';
import { LeaveLobby, rematchOffer } from 'rollbook/client';
import { hasReason } from '@rollbook/react/api/client';
import { useMutation } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { matchPath, tournamentPath } from '@rollbook/react/navigation/paths';
import { Button, ButtonLink } from '@rollbook/react/ui/button';
import { ErrorNote } from '@rollbook/react/ui/states';
import { useHostedGames } from '../../games/hosted-games';
import { Countdown } from '../countdown';
import { NewLobbyDialog } from '../lobby/new-lobby';
import { useLobby } from '../lobby/use-lobby';
import { useJoinQueue, useRematch, useStartSolo } from '../starting';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';

/** The reasons for refusing a rematch which mean that this player has no seat in the lobby. */
const NO_WAY_BACK = ['KICKED', 'LOBBY_CLOSED', 'LOBBY_FULL', 'MATCH_IN_PROGRESS'];

export function PlayAgain({ live: { match } }: { live: LiveMatch }) {
  if (match.tournament) {
    return (
      <ButtonLink tone="primary" icon={Trophy} href={tournamentPath(match.tournament.id)}>
        Back to the tournament
      </ButtonLink>
    );
  }
  return match.lobby ? <Rematch lobbyId={match.lobby.id} match={match} /> : <AnotherSolo match={match} />;
}

function AnotherSolo({ match: { game, options } }: Pick<LiveMatch, 'match'>) {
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

function Rematch({ lobbyId, match }: { lobbyId: string } & Pick<LiveMatch, 'match'>) {
  const me = useSession().account?.id;
  const { lobby } = useLobby(lobbyId);
  const rematch = useRematch();
  const decline = useMutation(LeaveLobby);
  const queue = useJoinQueue();
  if (!lobby) return null;
  const seated = lobby.seats.some(({ account }) => account && account.id === me);
  const next = lobby.status === 'PLAYING' && lobby.match?.id !== match.id && seated ? lobby.match : null;
  if (next) {
    return (
      <ButtonLink tone="primary" icon={RotateCcw} href={matchPath(next.id)}>
        Go to the next match
      </ButtonLink>
    );
  }
  const offer = decline.isSuccess && !seated ? null : rematchOffer(lobby, me);
  const error = rematch.error ?? decline.error ?? queue.error;
  return (
    <>
      {error && <ErrorNote error={error} />}
      {offer && (
        <p className="flex min-h-10 items-center gap-2 text-sm">
          <span role="status">{offer}.</span>
          {lobby.startsAt && <Countdown until={lobby.startsAt} label="Time until the rematch" />}
        </p>
      )}
      {offer && seated && (
        <Button busy={decline.isPending} onClick={() => decline.mutate({ lobbyId })}>
          Decline
        </Button>
      )}
      {hasReason(rematch.error, ...NO_WAY_BACK) ? (
        <AnotherLobby game={match.game.id} />
      ) : (
        <Button tone="primary" icon={RotateCcw} busy={rematch.isPending} onClick={() => rematch.mutate(lobby)}>
          Rematch
        </Button>
      )}
      {match.rated && !match.private && (
        <Button icon={Zap} busy={queue.isPending} onClick={() => queue.mutate(match.game.id)}>
          New opponent
        </Button>
      )}
    </>
  );
}

function AnotherLobby({ game }: { game: string }) {
  const games = useHostedGames().data?.filter(({ id }) => id === game) ?? [];
  return <NewLobbyDialog games={games} label="New lobby" />;
}
