import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { FollowLobbySubscription } from '../../generated/graphql';

graphql(`
  fragment OpenLobby on Lobby {
    id
    status
    private
    playersHidden
    rated
    maxSeats
    turnSeconds
    clock {
      seconds
      increment
    }
    game {
      id
      title
    }
    seats {
      index
      ready
      account {
        id
        name
      }
    }
  }
`);

const FollowLobby = graphql(`
  subscription FollowLobby($id: ID!) {
    lobbyUpdated(id: $id) {
      ...OpenLobby
      options
      onAbandon
      commitment
      invitationKey
      invitedBy {
        id
        name
      }
      invited {
        id
        name
      }
      declined {
        id
        name
      }
      startsAt
      minSeats
      teams
      seating
      seats {
        level
      }
      game {
        botLevels
      }
      host {
        id
      }
      match {
        id
      }
    }
  }
`);

export type Lobby = FollowLobbySubscription['lobbyUpdated'];

/** The subscription begins with the lobby as it is, so it catches up by itself. */
export function useLobby(id: string) {
  const [lobby, setLobby] = useState<Lobby>();
  const failure = useSubscription(FollowLobby, { id }, ({ lobbyUpdated }) => setLobby(lobbyUpdated));
  return { lobby, failure };
}
