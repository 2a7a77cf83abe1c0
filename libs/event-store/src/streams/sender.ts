/** A stream, such as the sender's account, that was taken from the cache. The append checks that it is unchanged. */
export interface Precondition {
  readonly stream: string;
  readonly version: number;
  /** Called unless the first attempt commits: reads the stream, and throws if the sender may no longer act. */
  check(): Promise<unknown>;
}

/** Who sent a command. */
export interface Sender {
  /** Null for the server itself, and for someone who has no account yet. */
  readonly account: string | null;
  /** The client's own id for the command, which makes sending it again harmless. */
  readonly commandId?: string | null;
  readonly requestId?: string | null;
  readonly precondition?: Precondition;
}

export const THE_SERVER: Sender = { account: null };
