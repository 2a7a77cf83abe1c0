import type { Log, LogPage } from '../log/log';

/** Reads a projection's next page while its last is written, which keeps both the node and the database busy. */
export class ReadAhead {
  #reading: Promise<unknown> | undefined;
  #held: { readonly after: number; readonly page: LogPage } | undefined;

  constructor(
    private readonly log: Log,
    private readonly size: number,
    private readonly types: readonly string[] | undefined,
  ) {}

  begin(after: number): void {
    this.#reading = this.log.page(after, this.size, this.types).then(
      (page) => {
        // Only a full page is kept. A shorter one ended at the head, which may have moved on by the time that it is
        // used.
        if (page.end - after >= this.size) this.#held = { after, page };
      },
      // The error is ignored here: the next step reads the page itself, and reports it then.
      () => undefined,
    );
  }

  /** Never wait for this inside a transaction: the embedded database has one connection. */
  async finish(): Promise<void> {
    await this.#reading;
  }

  take(after: number, size: number): LogPage | undefined {
    const held = this.#held;
    this.#held = undefined;
    return held?.after === after && size === this.size ? held.page : undefined;
  }
}
