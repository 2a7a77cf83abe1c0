import { AccountLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { TextFilter } from '@rollbook/react/ui/text-filter';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AccountRowFragment } from '../../generated/graphql';
import { Standing } from './standing';

const AdminPlayers = graphql(`
  query AdminPlayers($search: String, $after: String) {
    admin {
      players(search: $search, after: $after) {
        nodes {
          ...AccountRow
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const COLUMNS: Column<AccountRowFragment>[] = [
  { header: 'Name', cell: (account) => <AccountLink {...account} /> },
  { header: 'Email', cell: ({ email }) => <bdi className="wrap-anywhere">{email}</bdi>, minor: true },
  { header: 'Standing', cell: (account) => <Standing {...account} /> },
  { header: 'Registered', cell: ({ registeredAt }) => <TimeAgo at={registeredAt} />, minor: true },
];

export function PlayersPage() {
  const [search] = useFilter('search');
  const query = useQuery(AdminPlayers, { search, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page
      title="Players"
      lead="In the order of their names."
      actions={<TextFilter name="search" label="Search" placeholder="Name, email or id" />}
    >
      <PagedTable
        label="Players"
        query={query}
        pick={({ admin }) => admin.players}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty="No player fits this search"
      />
    </Page>
  );
}
