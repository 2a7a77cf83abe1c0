import type { Type } from '@nestjs/common';
import type { EventStore, Migrations, Projection, Sql, Upcasters } from '@rollbook/event-store';
import type { TimerRule } from '@rollbook/timers';

/** Something that must hold in any sound store, for `rollbook check`. */
export interface Check {
  /** Reads as a claim: "coins add up". */
  readonly name: string;
  /** One sentence for each breach. The read models are up to date in `db`, which is one snapshot. */
  run(db: Sql): Promise<string[]>;
}

/** What one feature adds to the server. Only `module` needs Nest, so the offline commands use the rest alone. */
export interface Feature {
  readonly module: Type;
  readonly migrations?: Migrations;
  /** For its events whose fields have changed, as a game has them. Every reader of the log gets the newest form. */
  readonly upcasters?: Upcasters;
  readonly projections?: readonly Projection[];
  readonly timers?: readonly TimerRule[];
  /** Those of its migrations' tables that a backup leaves out. It takes all others. */
  readonly transientTables?: readonly string[];
  readonly checks?: readonly Check[];
  /**
   * What it holds about an account, as further keys of the export that the player or an admin downloads. A list that
   * has no bound is a `PagedRows`.
   */
  readonly exportAccount?: (store: EventStore, account: string) => Promise<object>;
  /** Deletes an erased account's rows from its migrations' tables. It may run twice. */
  readonly eraseAccount?: (store: EventStore, account: string) => Promise<unknown>;
}

/** All features of this server, for a provider that asks each of them. */
export class Features {
  constructor(readonly all: readonly Feature[]) {}
}
