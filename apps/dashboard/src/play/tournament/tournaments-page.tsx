import { counted } from 'rollbook/engine';
import { useQuery } from '@rollbook/react/api/hooks';
import { tournamentPath } from '@rollbook/react/navigation/paths';
import { useChoice, useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Button } from '@rollbook/react/ui/button';
import { LiveList } from '@rollbook/react/ui/live-list';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { Pager } from '@rollbook/react/ui/table';
import { isSolo, useHostedGames } from '../../games/hosted-games';
import { graphql } from '../../generated';
import { GameFilter } from '../../matches/game-filter';
import { GameTitle } from '../../matches/game-title';
import { RowLink } from '../match-links';
import { timeControlText } from '../time-control';
import { NewTournamentDialog } from './new-tournament';
import { Progress } from './progress';
import { formatText } from './words';

const REFRESH_MS = 5000;

const Tournaments = graphql(`
  query Tournaments($game: ID, $status: TournamentStatus!, $first: Int!, $after: String) {
    tournaments(game: $game, status: $status, first: $first, after: $after) {
      nodes {
        ...ListedTournament
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const LISTS = {
  RUNNING: { title: 'Being played', empty: 'None is being played' },
  WAITING: { title: 'Coming up', empty: 'None is coming up' },
  FINISHED: { title: 'Finished', empty: 'None has finished yet' },
};
const STATUSES = ['RUNNING', 'WAITING', 'FINISHED'] as const;
const [FEW, PAGE] = [5, 20];

export function TournamentsPage() {
  const [only, showOnly] = useChoice('status', STATUSES);
  const games = useHostedGames().data?.filter((each) => !isSolo(each)) ?? [];
  const actions = (
    <>
      <GameFilter among={games} />
      <NewTournamentDialog games={games} />
    </>
  );
  return (
    <Page
      title="Tournaments"
      lead="Arenas and Swiss tournaments. You can also join one that has started."
      actions={actions}
    >
      {(only ? [only] : STATUSES).map((status) => (
        <List key={status} status={status} whole={only !== null} onToggle={() => showOnly(only ? null : status)} />
      ))}
    </Page>
  );
}

/** Beside the others it shows its first few, and alone it has pages. */
function List({ status, whole, onToggle }: { status: keyof typeof LISTS; whole: boolean; onToggle: () => void }) {
  const [game] = useFilter('game');
  const paging = usePaging();
  const variables = { game, status, first: whole ? PAGE : FEW, after: whole ? paging.after : null };
  const query = useQuery(Tournaments, variables, { refetchEveryMs: REFRESH_MS, keepPrevious: true });
  const { title, empty } = LISTS[status];
  const toggle = (whole || query.data?.tournaments.pageInfo.hasNextPage) && (
    <Button small onClick={onToggle}>
      {whole ? 'Back to all lists' : 'Show all'}
    </Button>
  );
  return (
    <Panel flush title={title} actions={toggle}>
      <Loaded query={query}>
        {({ tournaments: { nodes, pageInfo } }) => (
          <>
            <LiveList
              label={title}
              className="divide-y"
              rows={nodes}
              keyOf={({ id }) => id}
              empty={<p className="px-4 py-3 text-sm text-muted">{empty}.</p>}
            >
              {(tournament) => (
                <RowLink
                  href={tournamentPath(tournament.id)}
                  title={
                    <span className="wrap-anywhere">
                      <GameTitle {...tournament} game={{ title: tournament.name }} />
                    </span>
                  }
                  detail={[tournament.game.title, formatText(tournament), timeControlText(tournament)].join(' · ')}
                >
                  <Progress {...tournament} />
                  <span className="text-xs text-muted">{counted(tournament.playerCount, 'player')}</span>
                </RowLink>
              )}
            </LiveList>
            {whole && <Pager paging={paging} pageInfo={pageInfo} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
