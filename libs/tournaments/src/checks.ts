import { sqlCheck } from '@rollbook/api';
import { sql } from 'kysely';

export const tournamentChecks = [
  sqlCheck(
    'each match of a tournament is scored once, and no Swiss repeats a pair or a bye',
    sql`
      with scored as (select match, count(distinct position) as times from tournament_results group by match)
      select format('The match %s of a tournament is %s, and was scored %s times.', id, status, coalesce(times, 0)) as breach
      from matches m left join scored s on s.match = m.id
      where terms ->> 'tournament' is not null and coalesce(times, 0) <> (
        status <> 'ACTIVE' and not exists (select from timers where kind = 'result' and subject = m.id))::int`,
    sql`
      select format('In the tournament %s, the account %s had %s %s times.', tournament, account,
        coalesce(others ->> 0, 'a bye'), count(*)) as breach
      from tournament_results where round is not null and (match is not null or result = 'BYE')
      group by tournament, account, others having count(*) > 1`,
  ),
];
