import { refused } from '@rollbook/api';
import { counted } from 'rollbook/engine';
import { Unavailable, type EventStore } from '@rollbook/event-store';
import { matchesProjection } from '@rollbook/matches';
import { sql } from 'kysely';

const MINUTE_MS = 60_000;
const REMEMBERED_MS = 24 * 60 * MINUTE_MS;
/** The wait before another rated match, by the number of recent no-shows. The first costs nothing. */
const WAIT_MINUTES = [0, 0, 5, 15, 60];

/** Refuses a rated match to a player who has lately, and more than once, not made the first move in one. */
export async function demandNoRecentNoShows(store: EventStore, account: string, now: number): Promise<void> {
  // A read model that is held up must not stop rated play, so it is then read as it stands.
  await store.read(matchesProjection).catch((error: unknown) => {
    if (!(error instanceof Unavailable)) throw error;
  });
  const { rows } = await sql<{ endedAt: number }>`
    select m.ended_at as "endedAt" from match_seats s join matches m using (position)
    where s.account = ${account} and m.status = 'ABORTED' and m.abort_reason = 'NO_SHOW'
      and m.forfeited @> to_jsonb(s.seat) and m.ended_at > ${now - REMEMBERED_MS}
      and not exists (
        select from events where stream = 'match-' || m.id and type = 'MatchAborted'
          and data -> 'resigned' @> to_jsonb(s.seat))
    order by m.ended_at desc`.execute(store.sql);
  const wait = WAIT_MINUTES[Math.min(rows.length, WAIT_MINUTES.length - 1)] ?? 0;
  const minutes = Math.ceil(wait - (now - (rows[0]?.endedAt ?? 0)) / MINUTE_MS);
  if (wait === 0 || minutes <= 0) return;
  throw refused(
    'TOO_MANY_NO_SHOWS',
    `You made no first move in ${rows.length} rated matches in the last day. ` +
      `You can play the next in ${counted(minutes, 'minute')}, and unrated ones now.`,
  );
}
