import { listed } from 'rollbook/engine';
import { graphql } from '../generated';

export const Rematch = graphql(`
  mutation Rematch($lobbyId: ID!, $entropy: String, $commandId: ID) {
    rematch(lobbyId: $lobbyId, entropy: $entropy, commandId: $commandId) {
      ...LobbyFields
    }
  }
`);

interface LobbyState {
  readonly status: string;
  readonly match?: object | null;
  readonly seats: readonly { ready: boolean; account?: { id: string; name: string } | null }[];
}

/** "Ann offers a rematch", while others in a lobby are ready for one and the account `me` is not. */
export function rematchOffer({ status, match, seats }: LobbyState, me: string | undefined): string | null {
  const ready = seats.flatMap(({ account, ready }) => (account && ready ? account : []));
  if (status !== 'OPEN' || !match || ready.length === 0 || ready.some(({ id }) => id === me)) return null;
  return `${listed(ready.map(({ name }) => name))} ${ready.length > 1 ? 'offer' : 'offers'} a rematch`;
}
