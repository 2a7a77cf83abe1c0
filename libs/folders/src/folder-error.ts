/** A game's folder cannot be used. The message is one line for its author, which begins with the place. */
export class FolderError extends Error {
  constructor(
    readonly place: string,
    readonly problem: string,
  ) {
    super(`${place}: ${problem.replace(/\s+/g, ' ').trim()}`);
  }
}
