'use client';

import { X } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { rematchOffer, WaitUpdated, type WaitFields } from 'rollbook/client';
import { useQuery, useSubscription } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { lobbyPath, matchPath, queuePath } from '@rollbook/react/navigation/paths';
import { ButtonLink, IconButton } from '@rollbook/react/ui/button';
import { isSolo, useHostedGames } from '../../games/hosted-games';
import { graphql } from '../../generated';
import { useLobby } from '../lobby/use-lobby';

const SeatedIn = graphql(`
  query SeatedIn {
    me {
      id
      lobbies(first: 10) {
        nodes {
          id
        }
      }
    }
  }
`);

/** On every page: the wait for a quick match, a match that has begun meanwhile, and the offer of a rematch. */
export function LobbyNotices() {
  const me = useSession().account?.id;
  return me === undefined ? null : <Notices key={me} me={me} />;
}

function Notices({ me }: { me: string }) {
  const games = useHostedGames().data?.filter((game) => !isSolo(game)) ?? [];
  const [waits, setWaits] = useState<Record<string, WaitFields>>({});
  const { data, refetch } = useQuery(SeatedIn, {});
  const here = useHere();
  // The list of lobbies is read again on each new page, since the player may have taken a seat on the last one.
  useEffect(() => void refetch({ cancelRefetch: false }), [here, refetch]);

  const found = Object.values(waits).flatMap(({ lobby, match }) =>
    lobby && match?.status === 'ACTIVE' ? { lobby: lobby.id, match: match.id } : [],
  );
  const lobbies = new Set([
    ...found.map(({ lobby }) => lobby),
    ...(data?.me?.lobbies?.nodes.map(({ id }) => id) ?? []),
  ]);
  return (
    <aside
      aria-label="Your tables"
      aria-live="polite"
      className="pointer-events-none fixed bottom-3 left-3 z-30 mr-3 grid justify-items-start gap-2"
    >
      {games.map(({ id }) => (
        <WaitNotice
          key={id}
          game={id}
          wait={waits[id]}
          onChange={(wait) => setWaits((old) => ({ ...old, [id]: wait }))}
        />
      ))}
      {[...lobbies].map((id) => (
        <LobbyNotice key={id} id={id} me={me} found={found.find(({ lobby }) => lobby === id)?.match} />
      ))}
    </aside>
  );
}

interface WaitProps {
  game: string;
  wait: WaitFields | undefined;
  onChange: (wait: WaitFields) => void;
}

function WaitNotice({ game, wait, onChange }: WaitProps) {
  useSubscription(WaitUpdated, { game }, ({ quickMatchUpdated }) => onChange(quickMatchUpdated));
  const here = useHere();
  if (wait?.status !== 'WAITING' || here === queuePath(game)) return null;
  const text = `Looking for an opponent at ${wait.game.title}…`;
  return <Toast key={wait.since} text={text} href={queuePath(game)} link="See the queue" />;
}

/** `found` is the match that a queue has started in this lobby. */
function LobbyNotice({ id, me, found }: { id: string; me: string; found: string | undefined }) {
  const { lobby } = useLobby(id);
  const here = useHere();
  const latest = lobby?.match?.id ?? null;
  const atMatch = latest !== null && here === matchPath(latest);
  // The match not to announce: the one that the lobby had at first, or one that the player has been to.
  const [known, setKnown] = useState<{ match: string | null; visited: boolean }>();
  if (lobby && !known) setKnown({ match: latest, visited: false });
  if (atMatch && !(known?.visited && known.match === latest)) setKnown({ match: latest, visited: true });
  if (!lobby || !known || atMatch || here === lobbyPath(id)) return null;
  if (!lobby.seats.some(({ account }) => account?.id === me)) return null;

  const { title } = lobby.game;
  if (lobby.status === 'PLAYING' && latest !== null) {
    const isNews = latest !== known.match || (latest === found && !known.visited);
    return (
      isNews && (
        <Toast
          key={latest}
          urgent
          text={`Your match of ${title} has begun.`}
          href={matchPath(latest)}
          link="Go to the match"
        />
      )
    );
  }
  const offer = rematchOffer(lobby, me);
  return offer && <Toast key={offer} urgent text={`${offer} of ${title}.`} href={lobbyPath(id)} link="See the offer" />;
}

/** A notice may appear under the pointer, so it offers only a link, where a stray click does no harm. */
function Toast({ text, href, link, urgent }: { text: string; href: string; link: string; urgent?: boolean }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className="pointer-events-auto flex max-w-xl items-center gap-2 rounded-md border border-info bg-surface py-1.5 pr-1.5 pl-3 text-sm shadow-lg">
      <p className="min-w-0 wrap-anywhere">{text}</p>
      <ButtonLink small tone={urgent ? 'primary' : 'plain'} href={href}>
        {link}
      </ButtonLink>
      <IconButton small icon={X} label="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}

/** The page's address, as the functions in `paths` write it. */
function useHere(): string {
  const [path, parameters] = [usePathname(), useSearchParams()];
  const name = ['id', 'game'].find((each) => parameters.has(each));
  return name ? `${path}?${name}=${encodeURIComponent(parameters.get(name) ?? '')}` : path;
}
