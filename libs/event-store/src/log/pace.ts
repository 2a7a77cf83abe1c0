/** Is told what a reader took from the store. */
export type CountReads = (events: number, snapshotBytes?: number) => void;

/** Decides when one caller may read the log, and charges it for what it read. */
export interface Pace {
  /** Runs `reading` in the caller's turn. It throws for work that has been stopped. */
  read<Result>(reading: (count: CountReads) => Promise<Result>): Promise<Result>;
}

export interface FollowerPace extends Pace {
  /** Is asked before events are handed to a follower. Gives a promise only if they must wait. */
  deliver(events: number): Promise<void> | undefined;
}

/** Ends a follower. Every follower is given one, so a subscriber's pace travels on it. */
export interface FollowerSignal extends AbortSignal {
  readonly pace?: FollowerPace;
}

/** For the server's own work. */
export const UNPACED: Pace = { read: (reading) => reading(() => undefined) };
