import { sql } from 'kysely';
import { sqlCheck } from 'rollbook/server';
import { charactersProjection } from './characters.projection';
import { LIFE_ENDINGS, storedTypes } from './life';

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
