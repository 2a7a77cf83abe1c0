import { Braces, Dices, Gauge } from 'lucide-react';
import { Link } from '@rollbook/react/navigation/navigation';
import { useQuery } from '@rollbook/react/api/hooks';
import { playersText, useHostedGames } from '../games/hosted-games';
import { MatchList, MatchTable } from '../matches/match-table';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';

const REFRESH_MS = 10_000;

const PROMISES = {
  'Stored before shown': 'Nobody learns of a move until the database has committed it.',
  'Any moment again': 'Every match can be replayed to any event, as any viewer may see it.',
  'Secrets stay secret': 'A viewer gets only what the game lists for it, by every route.',
  'Dice you can check': 'A finished match can be verified offline, roll by roll.',
};

export function FrontPage() {
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-6 p-4 sm:p-6 lg:grid-cols-3">
      <title>Rollbook</title>
      <div className="col-span-full grid items-center gap-10 py-6 lg:grid-cols-2 lg:py-14">
        <div className="grid gap-5">
          <h1 className="font-display text-4xl leading-tight text-balance sm:text-5xl">Every move, on the record.</h1>
          <p className="max-w-md text-lg text-muted">
            Rollbook is a game server that never loses a move and can prove what happened.
          </p>
          <div className="flex flex-wrap gap-3">
            <ButtonLink tone="primary" icon={Dices} href="/play/">
              Play now
            </ButtonLink>
            <ButtonLink icon={Braces} href="/graphiql/">
              Explore the API
            </ButtonLink>
            <ButtonLink icon={Gauge} href="/admin/">
              Run this server
            </ButtonLink>
          </div>
        </div>
        <Promises />
      </div>
      <LatestMatches />
      <Games />
    </div>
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
