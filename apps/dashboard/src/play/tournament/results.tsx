import { useState, type ReactElement } from 'react';
import { PlayerName } from '@rollbook/react/account/player-name';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { Link } from '@rollbook/react/navigation/navigation';
import { matchPath, playerPath } from '@rollbook/react/navigation/paths';
import type { Paging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Loaded } from '@rollbook/react/ui/states';
import { Pager, Table, type Column } from '@rollbook/react/ui/table';
import { graphql } from '../../generated';
import type { PlacedFragment, TournamentResultsQuery } from '../../generated/graphql';
import { ResultBadge } from '../../matches/result-badge';
import { pointsText } from './words';

const Results = graphql(`
  query TournamentResults($id: ID!, $account: ID!, $after: String) {
    tournament(id: $id) {
      format
      private
      placing(accountId: $account) {
        results(first: 10, after: $after) {
          nodes {
            matchId
            round
            result
            points
            others {
              id
              name
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  }
`);

type Row = NonNullable<NonNullable<TournamentResultsQuery['tournament']>['placing']>['results']['nodes'][number];

interface ResultsProps {
  /** Of the tournament. */
  id: string;
  account: PlacedFragment['account'];
}

export function ResultsDialog({ trigger, ...props }: ResultsProps & { trigger: ReactElement }) {
  return (
    <Dialog trigger={trigger} title={props.account.name} description="Results in this tournament, newest first.">
      <ResultList {...props} />
      <Link href={playerPath(props.account.id)} className="link justify-self-start text-sm">
        Profile
      </Link>
    </Dialog>
  );
}

/** The address holds the page of the standings, so this list keeps its own. */
function useOwnPaging(): Paging {
  const [trail, setTrail] = useState<readonly string[]>([]);
  return {
    after: trail.at(-1) ?? null,
    number: trail.length + 1,
    forward: (cursor) => setTrail([...trail, cursor]),
    back: () => setTrail(trail.slice(0, -1)),
  };
}

function ResultList({ id, account }: ResultsProps) {
  const session = useSession();
  const paging = useOwnPaging();
  const query = useQuery(Results, { id, account: account.id, after: paging.after }, { keepPrevious: true });
  const { format, private: isPrivate } = query.data?.tournament ?? {};
  const mayOpen = ({ others }: Row) =>
    !isPrivate || session.isAdmin || [account, ...others].some((player) => player.id === session.account?.id);
  const columns: Column<Row>[] = [
    ...(format === 'SWISS' ? [{ header: 'Round', cell: ({ round }: Row) => round }] : []),
    {
      header: 'With',
      cell: ({ others }) =>
        others.map((other) => (
          <span key={other.id} className="block">
            <PlayerName account={other} />
          </span>
        )),
    },
    { header: 'Result', cell: (row) => <Outcome {...row} matchId={mayOpen(row) ? row.matchId : null} /> },
    { header: 'Points', numeric: true, cell: ({ points }) => pointsText(points) },
  ];
  return (
    <div className="-mx-4">
      <Loaded query={query}>
        {({ tournament }) => {
          const { nodes = [], pageInfo = { hasNextPage: false } } = tournament?.placing?.results ?? {};
          const keyOf = ({ matchId, round }: Row) => matchId ?? round ?? 0;
          return (
            <>
              <Table label="Results" columns={columns} rows={nodes} keyOf={keyOf} empty="No result yet" />
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function Outcome({ result, matchId }: Row) {
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      {result === 'BYE' || result === 'VOID' ? (
        <Badge>{result === 'BYE' ? 'Bye' : 'Not counted'}</Badge>
      ) : (
        <ResultBadge result={result} />
      )}
      {matchId && (
        <Link href={matchPath(matchId)} className="link">
          Match
        </Link>
      )}
    </span>
  );
}
