import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { OpenMatch } from 'rollbook/client';
import { useQuery, useSubscription } from '@rollbook/react/api/hooks';
import type { OpenedMatch } from '@rollbook/react/match/use-live-match';
import { ClickGuard } from '@rollbook/react/ui/click-guard';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import { matchIdOf, type Generation } from '@rollbook/workshop/protocol';
import { useScreen } from '../games/screen';
import { Following } from '../play/match/following';
import { ResultActions } from '../play/match/result';
import { useTheme } from '../shell/theme';
import { FollowGeneration, tell } from './operations';

/** The site's page of a match, for one viewer. It has a frame of its own, and so its own width, keys and dialogs. */
export function SeatPage({ viewer }: { viewer: string }) {
  const generation = useGeneration();
  const variables = { id: matchIdOf(generation?.id ?? '', viewer), legalActions: true, text: true };
  const { data, error } = useQuery(OpenMatch, variables, { enabled: generation !== undefined, keepPrevious: true });
  const isScreenLoaded = useScreen(data?.match?.assets.screen) !== null;
  // The last picture stays until the next is ready, so that nothing flashes.
  const [opened, setOpened] = useState<OpenedMatch>();
  if (data?.match && isScreenLoaded && data.match.id !== opened?.id) setOpened(data.match);

  const theme = useTheme();
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  if (!error) return <main>{opened ? <Seat key={opened.id} opened={opened} /> : <Loading />}</main>;
  return (
    <main className="p-3">
      <ErrorNote error={error} />
    </main>
  );
}

function useGeneration(): Generation | undefined {
  const [generation, setGeneration] = useState<Generation>();
  const cache = useQueryClient();
  useSubscription(FollowGeneration, {}, ({ workshopGeneration }) => {
    // On a site, a game's schemas and its rules' text never change.
    if (generation && generation.build !== workshopGeneration.build) {
      cache.removeQueries({
        predicate: (query) => query.queryKey[0] !== 'game module' && !query.queryHash.includes(generation.id),
      });
    }
    setGeneration(workshopGeneration);
  });
  return generation;
}

function Seat({ opened }: { opened: OpenedMatch }) {
  const shown = useScreen(opened.assets.screen);
  useReportedFailures(opened.id, shown?.failure);
  return (
    <ResultActions value={false}>
      <ClickGuard>{shown && <Following opened={opened} shown={shown} />}</ClickGuard>
    </ResultActions>
  );
}

/** Tells the workshop what a screen threw: as it was drawn, or later in a handler of its own. */
function useReportedFailures(match: string, failure: Error | null | undefined): void {
  useEffect(() => {
    const report = (error: Error) =>
      void tell({ type: 'ReportScreen', match, message: String(error), stack: error.stack ?? '' });
    const reportOwn = (thrown: unknown) =>
      thrown instanceof Error && thrown.stack?.includes('/dev/games/') && report(thrown);
    if (failure) report(failure);
    const listening = new AbortController();
    window.addEventListener('error', ({ error }) => reportOwn(error), listening);
    window.addEventListener('unhandledrejection', ({ reason }) => reportOwn(reason), listening);
    return () => listening.abort();
  }, [match, failure]);
}
