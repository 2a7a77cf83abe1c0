import { listed } from 'rollbook/engine';
import { AdminAction, Actions } from '@rollbook/react/admin/action';
import { useQuery } from '@rollbook/react/api/hooks';
import { eventsPath } from '@rollbook/react/navigation/paths';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { formatTime } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { LobbyRowFragment } from '../../generated/graphql';
import { nameIn } from '@rollbook/react/match/names';
import { SearchFilters, useSearchFilter } from '../matches/search-filters';
import { AdminLobbies, LOBBY_COLUMNS } from './lobby-table';

const CloseLobby = graphql(`
  mutation CloseLobby($id: ID!, $reason: String!, $commandId: ID) {
    closeLobby(lobbyId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

const STATUSES = ['OPEN', 'PLAYING', 'CLOSED'] as const;

const COLUMNS: Column<LobbyRowFragment>[] = [
  ...LOBBY_COLUMNS,
  {
    header: 'Actions',
    numeric: true,
    cell: ({ id, status, game, seats, openedAt }) => (
      <Actions>
        {status === 'OPEN' && (
          <AdminAction
            danger
            label="Close lobby"
            title={`Close the ${game.title} lobby of ${listed(seats.map(nameIn))}?`}
            description={`Lobby ${id.slice(0, 8)}, opened ${formatTime(openedAt)}. No match can start in it any more. This cannot be undone.`}
            document={CloseLobby}
            variables={(reason) => ({ id, reason })}
          />
        )}
        <ButtonLink small href={eventsPath({ stream: `lobby-${id}` })}>
          Events
        </ButtonLink>
      </Actions>
    ),
  },
];

export function LobbiesPage() {
  const { filter, filtered } = useSearchFilter(STATUSES);
  const query = useQuery(AdminLobbies, { ...filter, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page title="Lobbies" lead="Public and private, newest first.">
      <SearchFilters statuses={STATUSES} />
      <PagedTable
        label="Lobbies"
        query={query}
        pick={({ admin }) => admin.lobbies}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty={filtered ? 'No lobby fits these filters' : 'No lobbies yet'}
      />
    </Page>
  );
}
