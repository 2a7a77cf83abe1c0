import { accept, publicDice, range, refuse, type Decision } from 'rollbook/engine';
import { seatAt, type Lobby, type LobbyEvent } from './lobby';

/** Moves to a free seat, or swaps with a bot. Only the host may swap with another player. */
export function takeSeat(lobby: Lobby, by: string, wanted: number): Decision<LobbyEvent> {
  const { seats, settings, host } = lobby;
  if (!range(settings.maxSeats).includes(wanted)) {
    return refuse('NO_SUCH_SEAT', `This lobby has the seats 0 to ${settings.maxSeats - 1}.`);
  }
  const own = seats.find(({ account }) => account === by);
  const taken = seatAt(lobby, wanted);
  if (!own || taken === own) return accept();
  if (taken?.account && by !== host) return refuse('SEAT_TAKEN', 'Another player has that seat.');
  const indexes = seats.map((seat) => (seat === own ? wanted : seat === taken ? own.index : seat.index));
  return accept({ type: 'SeatsChanged', indexes });
}

/** The dice follow from the commitment, so the host cannot choose the order. */
export function shuffleSeats({ seats, commitment, seating }: Lobby): Decision<LobbyEvent> {
  const indexes = publicDice('seats', commitment, seating).shuffle(seats.map(({ index }) => index));
  return accept({ type: 'SeatsChanged', indexes });
}
