'use client';

import { useState } from 'react';
import { WaitUpdated, type WaitFields } from 'rollbook/client';
import { useSubscription } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { queuePath } from '@rollbook/react/navigation/paths';
import { isSolo, useHostedGames } from '../../games/hosted-games';
import { INBOX_PATH } from '../../inbox/bell';
import { KINDS } from './kinds';
import { markSeen } from './seeing';
import { Toast } from './toast';
import { keyOf, useIsHere, useNews } from './use-news';

const MOST_TOASTS = 3;

/** On every page: the waits for a quick match, and notifications as they come. */
export function Notices() {
  const me = useSession().account?.id;
  return me === undefined ? null : <Stack key={me} />;
}

function Stack() {
  const games = useHostedGames().data?.filter((game) => !isSolo(game)) ?? [];
  return (
    <aside
      aria-label="Notifications"
      aria-live="polite"
      className="pointer-events-none fixed bottom-3 left-3 z-30 mr-3 grid justify-items-start gap-2"
    >
      <News />
      {games.map(({ id }) => (
        <Wait key={id} game={id} />
      ))}
    </aside>
  );
}

function News() {
  const { news, settle } = useNews();
  if (useIsHere()(INBOX_PATH)) return null;
  const about = (path: string) => news.filter((each) => each.path === path);
  // One toast for each page. A match's start and its first turn come together, and the start is the urgent one.
  return [...new Set(news.map(({ path }) => path))].slice(0, MOST_TOASTS).flatMap((path) => {
    const shown = about(path).find(({ kind }) => KINDS[kind].urgent) ?? about(path)[0];
    if (!shown) return [];
    const { link, urgent } = KINDS[shown.kind];
    const hide = () => about(path).forEach(settle);
    function dismiss() {
      hide();
      markSeen(about(path).map(({ id }) => id));
    }
    const ending = { onDismiss: dismiss, onTimeout: urgent ? undefined : hide };
    return <Toast key={keyOf(shown)} text={shown.text} href={path} link={link} urgent={urgent} {...ending} />;
  });
}

function Wait({ game }: { game: string }) {
  const [wait, setWait] = useState<WaitFields>();
  const [dismissed, setDismissed] = useState<string>();
  useSubscription(WaitUpdated, { game }, ({ quickMatchUpdated }) => setWait(quickMatchUpdated));
  const href = queuePath(game);
  if (useIsHere()(href) || wait?.status !== 'WAITING' || wait.since === dismissed) return null;
  const text = `Looking for an opponent at ${wait.game.title}…`;
  return <Toast text={text} href={href} link="See the queue" onDismiss={() => setDismissed(wait.since)} />;
}
