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
        // A page that reached the head may be short of it by the time that it is taken.
        if (page.end - after >= this.size) this.#held = { after, page };
      },
      // The step that finds nothing here reads for itself, and meets the error there.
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
