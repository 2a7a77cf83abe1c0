import { Loop, type EventStore } from '@rollbook/event-store';
import { sql } from 'kysely';
import { matchesProjection } from '../matches.projection';

const EVERY_MS = 600_000;
/** A match that was being started when its build was replaced has long been stored by then. */
const GRACE_MS = 60_000;

export function collectBuildsOften(store: EventStore): Loop {
  return new Loop({
    name: 'Removing unused builds',
    everyMs: EVERY_MS,
    logger: store.logger,
    work: () => collectBuilds(store),
  });
}

/** Removes each build that is not current, that no node serves and that no match names. */
export async function collectBuilds(store: EventStore): Promise<void> {
  const idle = sql`
    b.last_current < ${store.clock.now() - GRACE_MS} and b.hash <> g.current_build
    and not exists (select from build_leases l where (l.game, l.hash) = (b.game, b.hash))
    and not exists (select from matches m where m.build = b.hash)
    and not exists (select from matches m where m.began_on = b.hash and m.began_on is distinct from m.build)
    and not (b.hash = g.first_build and exists (select from matches m where m.game = b.game and m.build is null))`;
  const { rows } = await sql`select from builds b join games g on g.id = b.game where ${idle} limit 1`.execute(
    store.sql,
  );
  // A read model that lacks a match would let its build go.
  if (rows.length > 0 && !(await store.read(matchesProjection).catch(() => null))) return;

  await store.database.exclusively(async () => {
    if (rows.length > 0)
      await sql`delete from builds b using games g where g.id = b.game and ${idle}`.execute(store.sql);
    await sql`delete from build_faults where (game, hash) not in (select game, hash from builds)`.execute(store.sql);
    await sql`
      delete from build_files where hash <> all(array(
        select hash from builds union select assets from builds where assets is not null union select assets from build_leases
      ))`.execute(store.sql);
  });
}
