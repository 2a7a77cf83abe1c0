import { Braces, Dices, Gauge } from 'lucide-react';
import { Link } from '@rollbook/react/navigation/navigation';
import type { ReactNode } from 'react';
import { listed } from 'rollbook/engine';
import { Title, useSite } from '@rollbook/react/api/site';
import { useQuery } from '@rollbook/react/api/hooks';
import { onlyOne, playersText, useHostedGames, type HostedGame } from '../games/hosted-games';
import { MatchList, MatchTable } from '../matches/match-table';
import { Cover } from '../play/home/game-card';
import { HomePage } from '../play/home/home-page';
import { Arriving } from '../play/missing';
import { PlayFrame } from '../play/play-frame';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';

const REFRESH_MS = 10_000;
const MOST_COVERS = 6;

const PROMISES = {
  'Stored before shown': 'Nobody learns of a move until the database has committed it.',
  'Any moment again': 'Every match can be replayed to any event, as any viewer may see it.',
  'Secrets stay secret': 'A viewer gets only what the game lists for it, by every route.',
  'Dice you can check': 'A finished match can be verified offline, roll by roll.',
};

export function FrontPage() {
  const { data: games, isPending } = useHostedGames();
  const { isNamed } = useSite();
  if (isPending) return <Arriving />;
  if (onlyOne(games)) {
    return (
      <PlayFrame>
        <HomePage />
      </PlayFrame>
    );
  }
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-6 p-4 sm:p-6 lg:grid-cols-3">
      <Title />
      <div className="col-span-full grid grid-cols-1 items-center gap-10 py-6 lg:grid-cols-2 lg:py-14">
        {isNamed ? <SiteIntroduction games={games ?? []} /> : <RollbookIntroduction />}
      </div>
      <LatestMatches />
      <Games />
    </div>
  );
}

function Pitch({ headline, lead, children }: { headline: string; lead: string; children?: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-5">
      <h1 className="font-display text-4xl leading-tight text-balance wrap-anywhere sm:text-5xl">{headline}</h1>
      <p className="max-w-md text-lg text-muted">{lead}</p>
      <div className="flex flex-wrap gap-3">
        <ButtonLink tone="primary" icon={Dices} href="/play/">
          Play now
        </ButtonLink>
        {children}
      </div>
    </div>
  );
}

function SiteIntroduction({ games }: { games: readonly HostedGame[] }) {
  return (
    <>
      <Pitch headline={useSite().name} lead={`Play ${listed(games.map(({ title }) => title))}.`} />
      <div className="grid grid-cols-2 gap-3">
        {games.slice(0, MOST_COVERS).map((game) => (
          <Cover key={game.id} game={game} className="h-28 rounded-lg border odd:last:col-span-2" />
        ))}
      </div>
    </>
  );
}

function RollbookIntroduction() {
  return (
    <>
      <Pitch
        headline="Every move, on the record."
        lead="Rollbook is a game server that never loses a move and can prove what happened."
      >
        <ButtonLink icon={Braces} href="/graphiql/">
          Explore the API
        </ButtonLink>
        <ButtonLink icon={Gauge} href="/admin/">
          Run this server
        </ButtonLink>
      </Pitch>
      <Promises />
    </>
  );
}

function Promises() {
  return (
    <ol className="divide-y rounded-lg border border-l-10 border-l-binding bg-surface shadow-lg shadow-binding/10">
      {Object.entries(PROMISES).map(([promise, meaning], index) => (
        <li key={promise} className="flex">
          <span aria-hidden className="w-11 shrink-0 pt-5 text-center font-mono text-xs text-muted">
            {index + 1}
          </span>
          <div className="margin-rule p-4">
            <p className="font-display text-lg">{promise}</p>
            <p className="text-sm text-muted">{meaning}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

function LatestMatches() {
  const query = useQuery(MatchList, { first: 6 }, { refetchEveryMs: REFRESH_MS });
  return (
    <Panel flush title="Latest matches" className="lg:col-span-2">
      <Loaded query={query}>{({ matches }) => <MatchTable matches={matches.nodes} empty="No matches yet" />}</Loaded>
    </Panel>
  );
}

function Games() {
  return (
    <Panel flush title="Games">
      <Loaded query={useHostedGames()}>
        {(games) => (
          <ul className="divide-y">
            {games.map(({ id, title, daily, ...seats }) => (
              <li key={id} className="flex justify-between gap-3 px-4 py-3 text-sm">
                <Link href="/play/" className="link">
                  {title}
                </Link>
                <span className="text-muted">
                  {playersText(seats)}
                  {daily && ', daily challenge'}
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
