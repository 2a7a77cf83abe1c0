/** Ends the command with one line on stderr, and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

/** The exit code for arguments or a file that cannot be used. */
export const UNUSABLE = 2;
