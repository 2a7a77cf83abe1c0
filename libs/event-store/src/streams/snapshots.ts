import { sql } from 'kysely';
import type { Logger } from 'pino';
import { NO_TIME_LIMIT, type Sql } from '../database/database';

const MIN_EVENTS_APART = 250;
const MAX_EVENTS_APART = 1000;
/** A large state is saved less often, so that snapshots do not outweigh the events by much. */
const BYTES_PER_EVENT = 1000;

export interface Snapshot<State> {
  readonly version: number;
  readonly state: State;
  /** In bytes, as JSON. */
  readonly size: number;
  /** The version at which the next one is worth taking. */
  readonly nextAt: number;
}

export const FIRST_SNAPSHOT_AT = MIN_EVENTS_APART;

/** Disposable shortcuts. Each belongs to the code that folded it, so a state's shape may change freely. */
export class Snapshots {
  readonly #saving = new Set<Promise<unknown>>();

  constructor(
    private readonly db: Sql,
    private readonly code: string,
    private readonly logger: Logger,
  ) {}

  async latest<State>(stream: string, upTo: number, variant?: string): Promise<Snapshot<State> | undefined> {
    const { rows } = await sql<{ version: number; state: State; size: number }>`
      select version, state::json, octet_length(state) as size from snapshots
      where stream = ${stream} and code = ${this.#codeOf(variant)} and version <= ${upTo}
      order by version desc limit 1`.execute(this.db);
    return rows.map(({ version, state, size }) => ({ version, state, size, nextAt: nextAfter(version, size) }))[0];
  }

  /** Saves in the background, and returns the version at which to save again. */
  save(stream: string, version: number, state: unknown, variant?: string): number {
    const json = JSON.stringify(state);
    const saving =
      sql`insert into snapshots values (${stream}, ${this.#codeOf(variant)}, ${version}, ${json}) on conflict do nothing`
        .execute(this.db)
        .catch((error: unknown) => this.logger.warn({ err: error, stream }, 'A snapshot was not saved'))
        .finally(() => this.#saving.delete(saving));
    this.#saving.add(saving);
    return nextAfter(version, json.length);
  }

  async dropThoseOfOtherCode(): Promise<void> {
    await sql`${NO_TIME_LIMIT}; delete from snapshots where split_part(code, '/', 1) <> ${sql.lit(this.code)}`.execute(
      this.db,
    );
  }

  async settled(): Promise<void> {
    await Promise.all(this.#saving);
  }

  /** Drops those of a stream that some other variant of the code folded. */
  async keepOnly(stream: string, variant: string): Promise<void> {
    await sql`delete from snapshots where stream = ${stream} and code <> ${this.#codeOf(variant)}`.execute(this.db);
  }

  #codeOf(variant: string | undefined): string {
    return variant === undefined ? this.code : `${this.code}/${variant}`;
  }
}

function nextAfter(version: number, size: number): number {
  return version + Math.min(MAX_EVENTS_APART, Math.max(MIN_EVENTS_APART, Math.ceil(size / BYTES_PER_EVENT)));
}
