import type { ErrorLog } from './error-log';

/** A service that a fault run plays on, and then looks into. */
export interface Site {
  readonly program: string;
  /** The settings that name its store. */
  readonly env: Readonly<Record<string, string>>;
  readonly url: string;
  readonly errors: ErrorLog;
  query<Row extends object>(text: string, values?: unknown[]): Promise<Row[]>;
  /** For a site whose queries read a copy of the store: the next one takes a new copy. */
  forgetCopy?(): Promise<void>;
  remove(): Promise<void>;
}
