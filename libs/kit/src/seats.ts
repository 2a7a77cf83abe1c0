import { itemAt, z, type Seat } from 'rollbook/engine';

/** The schema of a seat's number. Text and the plain screen show the player's name for it. */
export const seat = z.int().min(0).meta({ seat: true });

/** The players in the order of play, from the one in seat `first`. That may be past the last seat. */
export function clockwise<Player>(players: readonly Player[], first: Seat): Player[] {
  return players.map((_, step) => itemAt(players, (first + step) % players.length));
}
