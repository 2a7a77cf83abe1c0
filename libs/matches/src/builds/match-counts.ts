import type { Sql } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';

/** For a query on the `matches` read model: the build of its row. */
export function buildOfRow(game: string): RawBuilder<string> {
  return sql`coalesce(build, (select first_build from games g where g.id = ${game}))`;
}

export async function countMatchesByBuild(db: Sql, game: string, { onlyLive = false } = {}) {
  const { rows } = await sql<{ hash: string; live: number; ended: number }>`
    select ${buildOfRow(game)} as hash,
      count(*) filter (where status = 'ACTIVE') as live, count(*) filter (where status <> 'ACTIVE') as ended
    from matches where game = ${game} ${onlyLive ? sql`and status = 'ACTIVE'` : sql``} group by 1`.execute(db);
  return rows;
}
