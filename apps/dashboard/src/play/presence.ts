import { useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { graphql } from '../generated';

const WhoIsHere = graphql(`
  subscription WhoIsHere($lobbyId: ID!) {
    presenceUpdated(lobbyId: $lobbyId) {
      accountId
      online
    }
  }
`);

/** The accounts of a lobby and its match that have no page open, and have sent no request of late. */
export function useAbsent(lobbyId: string | null): readonly string[] {
  const [absent, setAbsent] = useState<string[]>([]);
  useSubscription(WhoIsHere, lobbyId === null ? null : { lobbyId }, ({ presenceUpdated }) =>
    setAbsent(presenceUpdated.filter(({ online }) => !online).map(({ accountId }) => accountId)),
  );
  return absent;
}
