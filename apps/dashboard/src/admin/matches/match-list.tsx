import { useQuery } from '@rollbook/react/api/hooks';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import { graphql } from '../../generated';
import type { AdminMatchesQueryVariables } from '../../generated/graphql';
import { MATCH_COLUMNS } from '../../matches/match-table';
import { MATCH_ACTIONS } from './match-actions';
import { TodaysTries } from './todays-tries';

const AdminMatches = graphql(`
  query AdminMatches(
    $game: ID
    $status: MatchStatus
    $account: ID
    $since: DateTime
    $until: DateTime
    $after: String
  ) {
    admin {
      matches(game: $game, status: $status, account: $account, since: $since, until: $until, after: $after) {
        nodes {
          ...MatchRow
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const COLUMNS = [...MATCH_COLUMNS, MATCH_ACTIONS];

export function AdminMatchList({
  filter,
  ...rest
}: {
  filter: AdminMatchesQueryVariables;
  empty: string;
  titled?: boolean;
}) {
  const query = useQuery(AdminMatches, { ...filter, after: usePaging().after }, { keepPrevious: true });
  return (
    <>
      {filter.account && <TodaysTries account={String(filter.account)} />}
      <PagedTable
        label="Matches"
        query={query}
        pick={({ admin }) => admin.matches}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        {...rest}
      />
    </>
  );
}
