/** What this server is called and where people reach it, for the mails, links and pages that say so. */
export class Site {
  constructor(
    /** The operator's text, on one line. Escape it like any other. */
    readonly name: string,
    private readonly address: () => string,
  ) {}

  /** With no slash at its end. It never comes from a request's `Host`, which anyone can forge. */
  get url(): string {
    return this.address();
  }
}
