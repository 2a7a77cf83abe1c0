/** Reports how much a reader has read, so that it can be charged. */
export type CountReads = (events: number, snapshotBytes?: number) => void;

/** Decides when one caller may read the log, and charges it for what it read. */
export interface Pace {
  /** Runs `reading` when the caller may read. It throws if the caller's operation has been stopped. */
  read<Result>(reading: (count: CountReads) => Promise<Result>): Promise<Result>;
}

export interface FollowerPace extends Pace {
  /** Called before events are handed to a follower. Returns a promise only if they must wait. */
  deliver(events: number): Promise<void> | undefined;
}

/**
 * The signal that ends a follower. It also carries the subscriber's pace, since every follower is passed one anyway.
 */
export interface FollowerSignal extends AbortSignal {
  readonly pace?: FollowerPace;
}

/** For the server's own work. */
export const UNPACED: Pace = { read: (reading) => reading(() => undefined) };
