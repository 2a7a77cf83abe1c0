import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { useNavigation } from '@rollbook/react/navigation/navigation';
import { matchPath } from '@rollbook/react/navigation/paths';
import { graphql } from '../../generated';
import type { FollowPlacingSubscription } from '../../generated/graphql';

const FollowPlacing = graphql(`
  subscription FollowPlacing($id: ID!) {
    placingUpdated(tournamentId: $id) {
      ...Placed
      withdrawn
      matchId
      tournament {
        status
      }
    }
  }
`);

export type OwnPlacing = NonNullable<FollowPlacingSubscription['placingUpdated']>;

/** The matches that this tab has shown. A player who has left one to look at the standings is not sent back. */
const visited = new Set<string>();

/**
 * The player's own placing: null unless it has joined, and undefined until that is known. It takes the player to each
 * of its matches as that starts. `shownMatch` is the one that the page shows.
 */
export function useOwnPlacing(id: string, shownMatch?: string): OwnPlacing | null | undefined {
  const { token } = useSession();
  const { navigate } = useNavigation();
  const [heard, hear] = useState<{ token: typeof token; placing: OwnPlacing | null }>();
  useSubscription(FollowPlacing, token ? { id } : null, ({ placingUpdated: placing }) => {
    hear({ token, placing });
    const match = placing?.tournament.status === 'RUNNING' ? placing.matchId : null;
    if (!match || visited.has(match)) return;
    visited.add(match);
    if (match !== shownMatch) navigate(matchPath(match));
  });
  return token === null ? null : heard?.token === token ? heard?.placing : undefined;
}
