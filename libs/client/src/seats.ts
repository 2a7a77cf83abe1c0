/** Whether a seat's player has no more part in its match, which may go on for the others. */
export function isOut(seat: {
  readonly resigned: boolean;
  readonly eliminated?: boolean | null;
  readonly outOfTime?: boolean | null;
}): boolean {
  return seat.resigned || seat.eliminated === true || seat.outOfTime === true;
}
