import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

export interface Notification {
  readonly channel: string;
  readonly payload?: string;
}

export interface Connection extends PostgresPoolClient {
  on(event: 'notification', listener: (notification: Notification) => void): this;
  on(event: 'error' | 'end', listener: (error: Error) => void): this;
}

/** The part of `pg.Pool` that the store uses. */
export interface Pool extends PostgresPool {
  connect(): Promise<Connection>;
}

/** Positions, counts and coins all fit in a double, so int8 comes as a number and not as pg's string. */
export const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
