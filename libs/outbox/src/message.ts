import type { Sql } from '@rollbook/event-store';

export const MESSAGE_STATES = ['PENDING', 'SENT', 'FAILED', 'WITHDRAWN'] as const;
export type MessageState = (typeof MESSAGE_STATES)[number];

export interface NewMessage {
  /** A message whose id the outbox still holds is not queued again. */
  readonly id: string;
  readonly receiver: string;
  /** Whom it is about. Such a message loses its data once it is finished, and goes when the account is erased. */
  readonly account?: string;
  readonly data: unknown;
  /** By default at once. */
  readonly dueAt?: number;
  /** For how long it is tried once it is due. */
  readonly lastsMs?: number;
}

export interface MessageRow {
  id: string;
  receiver: string;
  account: string | null;
  data: unknown;
  state: MessageState;
  created_at: number;
  /** Null unless it is pending. During an attempt, this is when another node may take it over. */
  due_at: number | null;
  expires_at: number;
  attempts: number;
  attempted_at: number | null;
  /** What came of the last attempt. */
  answer: string | null;
}

export const outboxTable = (db: Sql) => db.withTables<{ outbox: MessageRow }>();

/** How an attempt ended, unless it threw. `PENDING` puts the message off, and counts as no attempt. */
export type Outcome =
  | { readonly state: 'SENT' | 'FAILED' | 'WITHDRAWN'; readonly answer?: string }
  | { readonly state: 'PENDING'; readonly dueAt: number };

/** Where messages go. Each has a queue of its own, so that a slow one delays no other. */
export interface Receiver {
  /** The channel, a slash, and what tells it from that channel's other receivers. */
  readonly name: string;
  /** Throws to be tried again later. No connection or lock is held meanwhile. */
  send(message: MessageRow, signal: AbortSignal): Promise<Outcome>;
}

const HOUR_MS = 3_600_000;
export const TRIED_FOR_MS = 72 * HOUR_MS;
/** A row stays for this long after its expiry, so most stay for a week in all. */
export const KEPT_MS = 96 * HOUR_MS;
const FIRST_RETRY_MS = 3000;

/** The wait after a message's nth failure: 3 s, doubling up to an hour. */
export function backOffMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), HOUR_MS);
}

export function rowOf(message: NewMessage, now: number): MessageRow {
  const { id, receiver, account = null, data, dueAt = now, lastsMs = TRIED_FOR_MS } = message;
  const times = { created_at: now, due_at: dueAt, expires_at: dueAt + lastsMs, attempted_at: null };
  return { id, receiver, account, data, state: 'PENDING', attempts: 0, answer: null, ...times };
}
