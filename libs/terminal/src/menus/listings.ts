import type { LobbyFields, SeatFields } from 'rollbook/client';
import { clockText } from 'rollbook/engine';
import { fitted } from '../screen/columns';
import { dim, type Line } from '../screen/text';
import { duration } from '../screen/words';

/** As the server's sentences name a seat. */
export function seatName({ account, index }: Pick<SeatFields, 'account' | 'index'>): string {
  return account?.name ?? `Bot ${index + 1}`;
}

export function lobbyTerms({ turnSeconds, clock, rated, private: locked }: LobbyFields): string {
  return [clock ? clockText(clock) : `${duration(turnSeconds)} a turn`, rated && 'rated', locked && 'password']
    .filter(Boolean)
    .join(', ');
}

export function lobbyLabel(lobby: LobbyFields): Line {
  return [
    fitted(lobby.host?.name ?? 'A private lobby', 26),
    ` ${lobby.seats.length} of ${lobby.maxSeats} seats  `,
    dim(lobbyTerms(lobby)),
  ];
}
