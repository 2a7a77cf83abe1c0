import { sql, type RawBuilder } from 'kysely';
import type { Check } from './feature';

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
