/** A place at a match, counted from 0. */
export type Seat = number;

/** Who is looking. `everything` is for ended matches and audited reveals. */
export type Viewer = Seat | 'spectator' | 'everything';

/** Whether the viewer may see what is private to the seat. */
export function sees(viewer: Viewer, seat: Seat): boolean {
  return viewer === seat || viewer === 'everything';
}

export function seatOf(viewer: Viewer): Seat | null {
  return typeof viewer === 'number' ? viewer : null;
}

/** What to call a seat in a sentence or a picture. */
export type SeatNames = (seat: Seat) => string;

export const numberedSeats: SeatNames = (seat) => `Seat ${seat}`;
