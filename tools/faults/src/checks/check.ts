import type { Received } from '../receivers';
import type { Span } from '../site';
import type { Witness } from '../witness';
import type { Stored } from './stored';

export interface Evidence {
  readonly stored: Stored;
  readonly witness: Witness;
  readonly received: Received;
  readonly outages: readonly Span[];
}

/** One sentence for each breach. */
export type Check = (evidence: Evidence) => string[];
