/** What the workshop's user asked for cannot be done. The message says why. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly reason = 'NOT_POSSIBLE',
  ) {
    super(message);
  }
}
