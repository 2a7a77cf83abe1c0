import { rowsOf, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { pointsOf } from './skill';
import type { RatingRow } from './tables';

/**
 * Undoes an account's rated matches: its own changes, and the points that its rivals lost to it. A rival who gained
 * keeps the gain. A match still in play is treated the same way when it ends.
 */
export async function strikeOut(db: Sql, account: string): Promise<void> {
  await sql`
    update rated_matches set struck = struck || to_jsonb(${account}::text)
    where accounts @> to_jsonb(${account}::text)`.execute(db);
  const { rows } = await sql<RatingRow>`
    with struck as (
      update rating_changes set struck = true
      where not struck and (account = ${account} or gain < 0)
        and match in (select match from rating_changes where account = ${account})
      returning *
    ), undone as (
      select account, game, sum(gain order by position) as gain, count(*) as matches, count(*) filter (where won) as wins
      from struck group by account, game
    )
    select account, game, r.mu - u.gain as mu, r.sigma, r.matches - u.matches as matches, r.wins - u.wins as wins
    from ratings r join undone u using (account, game)`.execute(db);
  const ratings = rows.map((row) => ({ ...row, rating: pointsOf(row.mu) }));
  await sql`
    with now as (select * from ${rowsOf('ratings', ratings)}),
    unrated as (delete from ratings where (account, game) in (select account, game from now where matches = 0))
    update ratings r set (mu, rating, matches, wins) = (now.mu, now.rating, now.matches, now.wins)
    from now where (r.account, r.game) = (now.account, now.game) and now.matches > 0`.execute(db);
}
