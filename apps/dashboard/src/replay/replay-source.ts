import type { Viewer } from 'rollbook/engine';
import type { Assets } from '../matches/record';

/** What a viewer saw just after one event. */
export interface Frame {
  readonly version: number;
  readonly view: unknown;
  readonly text: string;
}

export interface Cause {
  /** Null while it is hidden, as are the rolls. */
  readonly command: unknown;
  readonly rolls: readonly { readonly sides: number; readonly face: number }[] | null;
}

export interface LoggedEvent {
  readonly version: number;
  readonly type: string;
  readonly at: string;
  readonly text: string;
  readonly data: unknown;
  /** On the first event of each command. */
  readonly cause: Cause | null;
}

/** The `first` events after a version. */
export interface Stretch {
  readonly viewer: Viewer;
  readonly after: number;
  readonly first: number;
}

/** A match to be replayed, from the server or from a file. It is read in stretches, so its length does not matter. */
export interface ReplaySource {
  /** Two sources with one key give the same answers. */
  readonly key: string;
  /** The id of the match. */
  readonly id: string;
  /** The id of its game. */
  readonly game: string;
  readonly assets: Assets;
  /** By seat. */
  readonly names: readonly string[];
  /** The number of events, which grows while the match is live. */
  readonly length: number;
  readonly live: boolean;
  /** Those that may be chosen. The first is the default. */
  readonly viewers: readonly [Viewer, ...Viewer[]];
  frames(stretch: Stretch): Promise<readonly Frame[]>;
  events(stretch: Stretch): Promise<readonly LoggedEvent[]>;
}

export function allViewers(names: readonly string[]): ReplaySource['viewers'] {
  return ['everything', 'spectator', ...names.keys()];
}
