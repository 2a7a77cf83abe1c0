import type { Check } from '@rollbook/api';
import { sql } from 'kysely';

const SEATS = sql`jsonb_array_length(m.terms -> 'seats')`;
/** The engine's `isSound` in SQL. An outcome that breaks its schema is stored in the read model with no ranks. */
const HAS_SOUND_OUTCOME = sql`
  (jsonb_array_length(m.outcome -> 'ranks'), jsonb_array_length(m.outcome -> 'scores')) = (${SEATS}, ${SEATS})
  and jsonb_array_length(m.outcome -> 'winners') = (
    select count(*) from generate_series(0, ${SEATS} - 1) seat where m.outcome -> 'winners' @> to_jsonb(seat))`;

export const ratingChecks: readonly Check[] = [
  {
    name: 'each rated match counts once for each player',
    async run(db) {
      const { rows } = await sql<{ account: string; game: string; played: number; counted: number }>`
        select account, game, coalesce(played, 0) as played, coalesce(matches, 0) as counted
        from ratings full join (
          select s.account, m.game, count(*) as played from matches m join match_seats s on s.match = m.id
          where (m.terms -> 'rated')::boolean and (m.status = 'FINISHED' and ${HAS_SOUND_OUTCOME} or exists (
            select from events where stream = 'match-' || m.id and type = 'MatchAborted'
              and (data @> jsonb_build_object('reason', 'ABANDONED', 'forfeited', jsonb_build_array(s.seat))
                or data @> jsonb_build_object('resigned', jsonb_build_array(s.seat)))
          )) and not exists (select from rating_changes c where c.match = m.id and c.seat = s.seat and c.struck)
          group by 1, 2
        ) finished using (account, game)
        where played is distinct from matches order by 1, 2`.execute(db);
      return rows.map(
        ({ account, game, played, counted }) =>
          `The account ${account} finished or abandoned ${played} rated matches of ${game}, but its rating counts ${counted}.`,
      );
    },
  },
];
