import { hash } from 'node:crypto';
import type { EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';

const HOUR_MS = 3_600_000;

interface Use {
  readonly kind: string;
  readonly address: string;
  readonly perHour: number;
  /** A mail that is tried again counts once. */
  readonly mail: string;
}

/** Counts a mail against its address's hour, for all nodes. Null if it may go, or else when the next hour begins. */
export async function overRateUntil(store: EventStore, { kind, address, perHour, mail }: Use): Promise<number | null> {
  const now = store.clock.now();
  // What follows a plus sign leads to the same mailbox.
  const mailbox = address.toLowerCase().replace(/\+[^@]*@/, '@');
  const { rows } = await sql<{ counted: boolean; resetsAt: number }>`
    insert into mail_rates as r values (${hash('sha256', `${kind} ${mailbox}`)}, array[${mail}], ${now + HOUR_MS})
    on conflict (key) do update set
      mails = case
        when r.resets_at <= ${now} then excluded.mails
        when ${mail} = any(r.mails) or cardinality(r.mails) >= ${perHour} then r.mails
        else r.mails || excluded.mails end,
      resets_at = case when r.resets_at <= ${now} then excluded.resets_at else r.resets_at end
    returning ${mail} = any(mails) as counted, resets_at as "resetsAt"`.execute(store.sql);
  return rows.find(({ counted }) => !counted)?.resetsAt ?? null;
}
