import type { OpenLobbyFragment } from '../../generated/graphql';
import { SeatNames } from '../../matches/seats';

export function LobbyPlayers({ playersHidden, seats }: OpenLobbyFragment) {
  return playersHidden ? 'Only its players see who is in it' : <SeatNames seats={seats} />;
}
