/** A part of a game broke the contract as it ran. */
export class GameFault extends Error {
  /** For players. It leaves out what the game threw, which may tell a secret. */
  readonly publicMessage: string;

  /**
   * `problem` follows the name of the part, as in "called Math.random". It must not reveal any value of the match.
   * `authorsName` is what the game's author calls the part. It may tell a secret, such as a sealed move.
   */
  constructor(
    readonly game: string,
    readonly part: string,
    readonly problem: string,
    thrown?: unknown,
    authorsName = part,
  ) {
    const about = (name: string) => `The game "${game}" has a fault: ${name} ${problem.replace(/\.$/, '')}`;
    const words = thrown instanceof Error ? thrown.message : JSON.stringify(thrown);
    super(thrown === undefined ? `${about(authorsName)}.` : `${about(authorsName)}: ${words}`, { cause: thrown });
    this.publicMessage = `${about(part)}.`;
    if (thrown instanceof Error) this.stack = thrown.stack;
  }
}
