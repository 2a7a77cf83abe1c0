const MAX_LISTED = 20;
const MAX_SENTENCE_LENGTH = 600;

/** What an audit found out about one claim. A store that is damaged all over still gives a short report. */
export class Finding {
  /** The first few. */
  readonly breaches: string[] = [];
  /** What could not be looked at, for a reason that is no damage. */
  readonly notes: string[] = [];
  /** How much was looked at, such as "12 matches". */
  scope: string | null = null;
  #count = 0;

  constructor(readonly claim: string) {}

  get breachCount(): number {
    return this.#count;
  }

  breach(sentence: string): void {
    if (++this.#count > MAX_LISTED) return;
    this.breaches.push(sentence.length > MAX_SENTENCE_LENGTH ? `${sentence.slice(0, MAX_SENTENCE_LENGTH)}…` : sentence);
  }
}

/** Hears how far a stage has got, from 0 to 1. */
export type OnProgress = (share: number) => void;
