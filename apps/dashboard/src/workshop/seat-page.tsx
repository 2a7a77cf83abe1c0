import { useQueryClient } from '@tanstack/react-query';
import { memo, useEffect, useState } from 'react';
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
  const screen = generation?.screen ?? null;
  const variables = { id: matchIdOf(generation?.id ?? '', viewer), legalActions: true, text: !screen };
  const { data, error } = useQuery(OpenMatch, variables, { enabled: generation !== undefined });
  const opened = data?.match;
  const isScreenLoaded = useScreen(screen) !== null;
  // The last picture stays until the next is ready, so that nothing flashes.
  const [ready, setReady] = useState<SeatProps>();
  if (opened && isScreenLoaded && (opened.id !== ready?.opened.id || screen !== ready.screen)) {
    setReady({ opened, screen });
  }

  const theme = useTheme();
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  if (!error) return <main>{ready ? <Seat key={ready.opened.id} {...ready} /> : <Loading />}</main>;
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
    if (generation && generation.rules !== workshopGeneration.rules) {
      cache.removeQueries({
        predicate: (query) => query.queryKey[0] !== 'game module' && !query.queryHash.includes(generation.id),
      });
    }
    setGeneration(workshopGeneration);
  });
  return generation;
}

interface SeatProps {
  opened: OpenedMatch;
  screen: string | null;
}

/** Memoised, or the last picture would be drawn again at each step of loading the next. */
const Seat = memo(function Seat({ opened, screen }: SeatProps) {
  const shown = useScreen(screen, screen);
  useReportedFailures(opened.id, screen, shown?.failure);
  return (
    <ResultActions value={false}>
      <ClickGuard>{shown && <Following opened={opened} shown={shown} />}</ClickGuard>
    </ResultActions>
  );
});

/** Tells the workshop what a screen threw: as it was drawn, or later in a handler of its own. */
function useReportedFailures(match: string, screen: string | null, failure: Error | null | undefined): void {
  useEffect(() => {
    const report = (error: Error) =>
      void tell({ type: 'ReportScreen', match, screen, message: String(error), stack: error.stack ?? '' });
    const reportOwn = (thrown: unknown) =>
      thrown instanceof Error && thrown.stack?.includes('/dev/games/') && report(thrown);
    if (failure) report(failure);
    const listening = new AbortController();
    window.addEventListener('error', ({ error }) => reportOwn(error), listening);
    window.addEventListener('unhandledrejection', ({ reason }) => reportOwn(reason), listening);
    return () => listening.abort();
  }, [match, screen, failure]);
}
