import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useSession } from '@rollbook/react/api/session';
import { matchPath } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Notice } from '@rollbook/react/ui/notice';
import { Page } from '@rollbook/react/ui/page';
import { Facts, Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Chat } from '../chat/chat';
import { Arriving, Missing } from '../missing';
import { optionFacts, optionText } from '../option-facts';
import { RulesDialog } from '../rules-dialog';
import { Invitation, JoinForm } from './invitation';
import { LobbySeats } from './lobby-seats';
import { ON_ABANDON } from './new-lobby';
import { useMoveOnToMatch } from './next-match';
import { ReadyControls } from './ready-controls';
import { timeControlText } from '../time-control';
import { useLobby, type Lobby } from './use-lobby';

export function LobbyPage() {
  const id = useSearchParams().get('id');
  return id ? <Following key={id} id={id} /> : <Missing thing="lobby" />;
}

function Following({ id }: { id: string }) {
  const { lobby, failure } = useLobby(id);
  if (failure?.code === 'NOT_FOUND') return <Missing thing="lobby" />;
  if (!lobby && !failure) return <Arriving />;
  return (
    <Page title={`${lobby?.game.title ?? 'A'} lobby`} actions={lobby && <RulesDialog game={lobby.game} />}>
      {failure && <ErrorNote error={failure} retry={() => window.location.reload()} />}
      {lobby && <Room lobby={lobby} />}
    </Page>
  );
}

function Room({ lobby }: { lobby: Lobby }) {
  const me = useSession().account?.id;
  const seat = lobby.seats.find(({ account }) => account && account.id === me);
  const open = lobby.status === 'OPEN';
  const [lastSeated, setLastSeated] = useState<string>();
  if (seat && lastSeated !== me) setLastSeated(me);
  useMoveOnToMatch(lobby, seat !== undefined);
  return (
    <div className="grid max-w-5xl grid-cols-1 items-start gap-4 md:grid-cols-[3fr_2fr]">
      <div className="grid grid-cols-1 gap-4">
        {lobby.status === 'CLOSED' && (
          <Notice text="This lobby has closed.">
            <ButtonLink small href="/play/lobbies/">
              Find another
            </ButtonLink>
          </Notice>
        )}
        {open && !seat && me !== undefined && me === lastSeated && (
          <Notice text="You no longer have a seat here.">
            <ButtonLink small href="/play/lobbies/">
              Find another lobby
            </ButtonLink>
          </Notice>
        )}
        {lobby.status === 'PLAYING' && (
          <Notice text="The match has started.">
            {lobby.match && (
              <ButtonLink small tone="primary" href={matchPath(lobby.match.id)}>
                {seat ? 'Go to the match' : 'Watch'}
              </ButtonLink>
            )}
          </Notice>
        )}
        <Panel flush title="Seats">
          <LobbySeats lobby={lobby} me={me} />
          {open && (
            <div className="grid gap-3 border-t p-4">
              {seat ? <ReadyControls lobby={lobby} me={me} ready={seat.ready} /> : <JoinForm lobby={lobby} />}
            </div>
          )}
        </Panel>
        {open && seat && <Invitation lobby={lobby} />}
      </div>
      <div className="grid grid-cols-1 gap-4">
        {(seat ?? !lobby.private) && <Chat key={me} lobbyId={lobby.id} seats={lobby.seats} />}
        <Terms {...lobby} />
      </div>
    </div>
  );
}

function Terms({ rated, onAbandon, options, commitment, ...lobby }: Lobby) {
  return (
    <Panel title="Terms">
      <Facts
        facts={{
          Time: timeControlText(lobby),
          ...(!lobby.clock && { 'Two missed': ON_ABANDON.find(({ value }) => value === onAbandon)?.label }),
          Rated: rated ? 'Yes, unless a bot is seated' : 'No',
          Private: optionText(lobby.private),
          ...optionFacts(options),
          'Dice commitment': <code className="text-xs">{commitment}</code>,
        }}
      />
    </Panel>
  );
}
