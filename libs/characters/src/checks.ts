import type { Check } from '@rollbook/api';
import { sql, type RawBuilder } from 'kysely';
import { charactersProjection } from './characters.projection';
import { LIFE_ENDINGS, storedTypes } from './life';

const MAX_BREACHES = 100;

/** Each query selects one sentence, as `breach`, for each row that is wrong. */
export function sqlCheck(name: string, ...queries: readonly RawBuilder<unknown>[]): Check {
  return {
    name,
    async run(db) {
      const breaches: string[] = [];
      for (const query of queries) {
        const limited = sql<{ breach: string }>`select breach from (${query}) b order by 1 limit ${MAX_BREACHES}`;
        breaches.push(...(await limited.execute(db)).rows.map(({ breach }) => breach));
      }
      return breaches;
    },
  };
}

/** Counts what was made and destroyed from the log itself, so that it trusts no read model but the one it checks. */
export const coinsAddUp = sqlCheck(
  'coins add up',
  sql`
    select format('Characters hold %s coins, but the log accounts for %s.', held, made) as breach
    from (select coalesce(sum(coins), 0) as held from characters) c, (
      select coalesce(sum((data -> 'coins' ->> 'amount')::bigint), 0) as made from events
      where type = any(${storedTypes('EnemyDefeated', 'CoinsCorrected', ...LIFE_ENDINGS)})
        and position <= (select position from projections where name = ${charactersProjection.name} and slot = 'live')
    ) e where held <> made`,
  sql`
    select format('The character %s is %s and has %s coins.', id, lower(status), coins) as breach
    from characters where coins < 0 or (coins > 0 and status <> 'ALIVE')`,
);
