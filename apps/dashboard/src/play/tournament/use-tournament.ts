import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { FollowTournamentSubscription } from '../../generated/graphql';

graphql(`
  fragment ListedTournament on Tournament {
    id
    name
    status
    format
    private
    rated
    minutes
    rounds
    round
    startsAt
    endsAt
    playerCount
    turnSeconds
    clock {
      seconds
      increment
    }
    game {
      id
      title
    }
  }
`);

graphql(`
  fragment Placed on Placing {
    rank
    points
    account {
      id
      name
    }
  }
`);

/** It selects nothing that depends on the caller, so that all who watch share each answer. */
const FollowTournament = graphql(`
  subscription FollowTournament($id: ID!, $after: String) {
    tournamentUpdated(id: $id) {
      ...ListedTournament
      endReason
      stalled
      seats
      options
      minPlayers
      playersHidden
      tableCount
      host {
        id
        name
      }
      podium {
        ...Placed
      }
      standings(after: $after) {
        nodes {
          ...Placed
          tieBreaks
          recent
          onStreak
          withdrawn
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
      tables {
        matchId
        players {
          ...Placed
        }
      }
    }
  }
`);

export type Tournament = FollowTournamentSubscription['tournamentUpdated'];

/** `after` is the cursor of the page of standings. The page before stays on show until that one has come. */
export function useTournament(id: string, after: string | null) {
  const [shown, show] = useState<{ tournament: Tournament; after: string | null }>();
  const failure = useSubscription(FollowTournament, { id, after }, ({ tournamentUpdated: tournament }) =>
    show({ tournament, after }),
  );
  return { tournament: shown?.tournament, isOutdated: shown?.after !== after, failure };
}
