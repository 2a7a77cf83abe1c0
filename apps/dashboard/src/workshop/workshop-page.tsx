import { replaceEqualDeep } from '@tanstack/react-query';
import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import type { Snapshot } from '@rollbook/workshop/protocol';
import { Header } from './header';
import { Inspector } from './inspector';
import { FollowWorkshop } from './operations';
import { ProblemOverlay } from './problem-overlay';
import { Seats } from './seats';
import { Timeline } from './timeline';

export function WorkshopPage() {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  // What has not changed keeps its identity, and so most rows of the log are not drawn again.
  const failure = useSubscription(FollowWorkshop, {}, ({ workshop }) =>
    setSnapshot((last) => replaceEqualDeep(last, workshop)),
  );
  const { game, play, problem, saved } = snapshot ?? {};
  // A problem that was put aside shows again after the next save.
  const occurrence = JSON.stringify([problem, saved?.count]);
  const [putAside, setPutAside] = useState<string | null>(null);

  return (
    <div className="flex min-h-dvh flex-col lg:h-dvh">
      <title>{`${problem ? '✕ ' : ''}${game ? `${game.title} · ` : ''}Workshop`}</title>
      <Header snapshot={snapshot} onProblem={() => setPutAside(null)} />
      {failure && <ErrorNote error={failure} retry={() => window.location.reload()} />}
      <main className="grid min-h-0 grow grid-cols-1 lg:grid-cols-[clamp(14rem,18vw,20rem)_minmax(0,1fr)_clamp(16rem,21vw,26rem)] lg:grid-rows-[minmax(0,1fr)]">
        <div className="relative flex min-h-[28rem] min-w-0 flex-col bg-sunken lg:col-start-2 lg:row-start-1 lg:min-h-0">
          {play ? <Seats play={play} /> : !problem && <Loading />}
          {problem && putAside !== occurrence && (
            <ProblemOverlay problem={problem} onClose={() => setPutAside(occurrence)} />
          )}
        </div>
        {play && <Timeline play={play} className="border-t lg:col-start-1 lg:row-start-1 lg:border-t-0 lg:border-r" />}
        {play && <Inspector play={play} className="border-t lg:col-start-3 lg:row-start-1 lg:border-t-0 lg:border-l" />}
      </main>
    </div>
  );
}
