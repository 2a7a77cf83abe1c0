import { listed } from 'rollbook/engine';
import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { LobbyRowFragment } from '../../generated/graphql';
import { nameIn } from '../../matches/seats';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import type { Column } from '@rollbook/react/ui/table';
import { formatTime } from '@rollbook/react/ui/time';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { TableFilters, useTableFilter } from '../matches/table-filters';
import { Action, Actions } from '../parts/action';
import { PagedTable } from '../parts/paged-table';
import { eventsPath } from '../paths';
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
          <Action
            danger
            label="Close lobby"
            title={`Close the ${game.title} lobby of ${listed(seats.map(nameIn))}?`}
            description={`Lobby ${id.slice(0, 8)}, opened ${formatTime(openedAt)}. No match can start in it any more. This cannot be undone.`}
            document={CloseLobby}
            variables={(reason) => ({ id, reason })}
          />
        )}
        <ButtonLink small prefetch={false} href={eventsPath({ stream: `lobby-${id}` })}>
          Events
        </ButtonLink>
      </Actions>
    ),
  },
];

export function LobbiesPage() {
  const { filter, filtered } = useTableFilter(STATUSES);
  const query = useQuery(AdminLobbies, { ...filter, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page title="Lobbies" lead="Public and private, newest first.">
      <TableFilters statuses={STATUSES} />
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
