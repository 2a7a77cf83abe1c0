/** A part of a game broke the contract as it ran. */
export class GameFault extends Error {
  /** For players. It leaves out what the game threw, which may tell a secret. */
  readonly publicMessage: string;

  /** `problem` follows the name of the part, as in "called Math.random". It must not reveal any value of the match. */
  constructor(
    readonly game: string,
    readonly part: string,
    readonly problem: string,
    thrown?: unknown,
  ) {
    const sentence = `The game "${game}" has a fault: ${part} ${problem.replace(/\.$/, '')}`;
    const words = thrown instanceof Error ? thrown.message : JSON.stringify(thrown);
    super(thrown === undefined ? `${sentence}.` : `${sentence}: ${words}`, { cause: thrown });
    this.publicMessage = `${sentence}.`;
    if (thrown instanceof Error) this.stack = thrown.stack;
  }
}
