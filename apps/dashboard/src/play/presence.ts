import { useState } from 'react';
import { useSubscription } from '../api/hooks';
import { graphql } from '../generated';

const WhoIsHere = graphql(`
  subscription WhoIsHere($lobbyId: ID!) {
    presenceUpdated(lobbyId: $lobbyId) {
      accountId
      connected
    }
  }
`);

/** The accounts of a lobby and its match that have no page open. */
export function useAbsent(lobbyId: string | null): readonly string[] {
  const [absent, setAbsent] = useState<string[]>([]);
  useSubscription(WhoIsHere, lobbyId === null ? null : { lobbyId }, ({ presenceUpdated }) =>
    setAbsent(presenceUpdated.filter(({ connected }) => !connected).map(({ accountId }) => accountId)),
  );
  return absent;
}
