'use client';

import { Me } from 'rollbook/client';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { meansBanned, storedToken } from '@rollbook/react/api/client';
import { useQuery } from '@rollbook/react/api/hooks';
import { useStored } from '@rollbook/react/api/stored';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { ErrorNote } from '@rollbook/react/ui/states';
import { EndedNotice } from './ended-notice';
import { useLogOut } from '@rollbook/react/api/session';

const BAN_POLL_MS = 3000;

/** The explorer of 0.1.0 left what was typed, passwords too, in the browser's storage. */
function forgetExplorerTexts(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith('graphiql:')) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was left.
  }
}

/** Says so, on every page, when the log-in has ended or the account is banned. */
export function SessionGuard({ children }: { children: ReactNode }) {
  const token = useStored(storedToken);
  const queries = useQueryClient();
  const [ban, setBan] = useState<{ token: unknown; error: Error } | null>(null);
  useEffect(
    () =>
      queries.getQueryCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        const error: unknown = event.action.error;
        if (meansBanned(error)) setBan({ token: storedToken.get(), error });
      }),
    [queries],
  );

  useEffect(forgetExplorerTexts, []);

  function resume() {
    queries.removeQueries({ type: 'inactive' });
    setBan(null);
  }
  // The page is mounted afresh when the ban ends, which opens its subscriptions again.
  return (
    <>
      <EndedNotice />
      {token && ban?.token === token ? <Banned error={ban.error} onLifted={resume} /> : children}
    </>
  );
}

function Banned({ error, onLifted }: { error: Error; onLifted: () => void }) {
  const { isSuccess, isFetchedAfterMount } = useQuery(Me, {}, { refetchEveryMs: BAN_POLL_MS });
  const logOut = useLogOut();
  const resume = useEffectEvent(onLifted);
  useEffect(() => {
    if (isSuccess && isFetchedAfterMount) resume();
  }, [isSuccess, isFetchedAfterMount]);
  return (
    <div className="mx-auto mt-[8vh] w-full max-w-md">
      <Page title="You are banned" lead="This page comes back by itself when the ban ends.">
        <ErrorNote error={error} />
        <Button onClick={() => logOut.mutate()}>Log out, and watch as a stranger</Button>
      </Page>
    </div>
  );
}
