import { graphql } from '../../generated';
import type { LobbyRowFragment } from '../../generated/graphql';
import { GameTitle } from '../../matches/game-title';
import { SeatNames } from '../../matches/seats';
import { StatusBadge } from '../../matches/status-badge';
import { ShortId } from '@rollbook/react/ui/code';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';

graphql(`
  fragment LobbyRow on Lobby {
    id
    status
    private
    rated
    maxSeats
    openedAt
    game {
      id
      title
    }
    seats {
      ...SeatName
    }
  }
`);

export const AdminLobbies = graphql(`
  query AdminLobbies(
    $game: ID
    $status: LobbyStatus
    $account: ID
    $since: DateTime
    $until: DateTime
    $first: Int
    $after: String
  ) {
    admin {
      lobbies(
        game: $game
        status: $status
        account: $account
        since: $since
        until: $until
        first: $first
        after: $after
      ) {
        nodes {
          ...LobbyRow
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export const LOBBY_COLUMNS: Column<LobbyRowFragment>[] = [
  { header: 'Lobby', cell: ({ id }) => <ShortId id={id} />, minor: true },
  { header: 'Game', cell: (lobby) => <GameTitle {...lobby} /> },
  { header: 'Players', cell: ({ seats }) => <SeatNames seats={seats} /> },
  { header: 'Seats', cell: ({ seats, maxSeats }) => `${seats.length} of ${maxSeats}`, minor: true },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Opened', cell: ({ openedAt }) => <TimeAgo at={openedAt} />, minor: true },
];

export function LobbyTable({ lobbies, empty }: { lobbies: readonly LobbyRowFragment[]; empty: string }) {
  return <Table label="Lobbies" columns={LOBBY_COLUMNS} rows={lobbies} keyOf={({ id }) => id} empty={empty} />;
}
